#pragma once

#include "core/model/session.h"
#include "ui/window/file_controller.h"
#include "ui/window/page_stack.h"
#include "ui/window/print_page.h"

#include <QPointer>

namespace metro {

/// Opens the page for printing, and takes its sheet to the printer or to a file.
class PrintController : public QObject
{
    Q_OBJECT

public:
    PrintController(Session &session, FileController &files, PageStack &pages);

    /// While @p page is on top, print() prints what @p subject gives, in place of the table's game.
    void printInsteadFor(QWidget &page, const std::function<std::optional<Printable>()> &subject);
    /// With its series, if it has one.
    Printable printableOf(Game game) const;

    bool canPrint() const;
    /// Opens the page for what is on show. If that page is open, it goes on to the printer.
    void print();
    void open(const Printable &printable);

private:
    void sendToPrinter(const PrintPage &page);
    void savePdf(const PrintPage &page);
    void savePicture(const PrintPage &page);
    void write(const QString &path, const QByteArray &bytes);

    Session &m_session;
    FileController &m_files;
    PageStack &m_pages;
    QHash<const QObject *, std::function<std::optional<Printable>()>> m_subjects;
};

} // namespace metro
