#pragma once

#include "ui/window/file_controller.h"

class QPrinter;

namespace metro {

/// The conversation around printing and exporting.
class PrintController : public QObject
{
    Q_OBJECT

public:
    PrintController(Session &session, FileController &files, QWidget &window);

    void print();
    void preview();
    /// For any game. The preview has its own Print button.
    void preview(const SavedGame &game, QDate date);
    void exportPdf();
    void exportBoard();

private:
    void printOn(QPrinter &printer, const SavedGame &game, QDate date);
    void write(const QString &path, const QByteArray &bytes);

    Session &m_session;
    FileController &m_files;
    QWidget &m_window;
};

} // namespace metro
