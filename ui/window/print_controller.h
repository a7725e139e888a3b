#pragma once

#include "ui/sheet/exports.h"
#include "ui/window/file_controller.h"

#include <QPointer>

class QPrinter;

namespace metro {

/// The conversation around printing and exporting.
class PrintController : public QObject
{
    Q_OBJECT

public:
    PrintController(Session &session, FileController &files, QWidget &window);

    /// A finished game bears the date on which it ended.
    exports::Sheet sheetOf(const Game &game) const;
    /// While @p page is open, @p sheet takes the place of the game's.
    void printInsteadFor(QWidget &page, const exports::Sheet &sheet);

    void print();
    void preview();
    /// For any game. The preview has its own Print button.
    void preview(const Game &game);
    void exportPdf();
    void exportBoard();

private:
    exports::Sheet presentSheet() const;
    void showPreview(const exports::Sheet &sheet);
    void printOn(QPrinter &printer, const exports::Sheet &sheet);
    void write(const QString &path, const QByteArray &bytes);

    Session &m_session;
    FileController &m_files;
    QWidget &m_window;
    QPointer<QWidget> m_page;
    exports::Sheet m_pageSheet;
};

} // namespace metro
