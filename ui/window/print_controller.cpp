#include "ui/window/print_controller.h"

#include "core/storage/failure.h"
#include "core/storage/files.h"
#include "core/storage/library/series.h"
#include "ui/common/messages.h"

#include <QOperatingSystemVersion>
#include <QPrintDialog>
#include <QPrinterInfo>

namespace metro {

PrintController::PrintController(Session &session, FileController &files, PageStack &pages)
    : m_session(session)
    , m_files(files)
    , m_pages(pages)
{
}

void PrintController::printInsteadFor(QWidget &page,
                                      const std::function<std::optional<Printable>()> &subject)
{
    m_subjects.insert(&page, subject);
    connect(&page, &QObject::destroyed, this,
            [this](const QObject *gone) { m_subjects.remove(gone); });
}

Printable PrintController::printableOf(Game game) const
{
    // A finished game bears the date on which it ended.
    if (!game.save.hasEnded())
        game.date = m_session.progress().today();
    const QString series = game.origin.seriesId();
    return {game, m_session.library().askOrEmpty(
                      [&](Database &db) { return library::findSeries(db, series); })};
}

bool PrintController::canPrint() const
{
    QWidget *shown = m_pages.currentWidget();
    return m_pages.showsGame() || m_subjects.contains(shown)
           || qobject_cast<PrintPage *>(shown) != nullptr || m_session.model().moveCount() > 0;
}

void PrintController::print()
{
    QWidget *shown = m_pages.currentWidget();
    if (const auto *page = qobject_cast<PrintPage *>(shown)) {
        sendToPrinter(*page);
        return;
    }
    const std::optional<Printable> own =
        m_subjects.contains(shown) ? m_subjects.value(shown)() : std::nullopt;
    open(own ? *own : printableOf(m_session.document().game()));
}

void PrintController::open(const Printable &printable)
{
    auto *page = new PrintPage(printable, m_session.preferences());
    connect(page, &PrintPage::printWanted, this, [this, page] { sendToPrinter(*page); });
    connect(page, &PrintPage::pdfWanted, this, [this, page] { savePdf(*page); });
    connect(page, &PrintPage::pictureWanted, this, [this, page] { savePicture(*page); });
    m_pages.push(page);
}

void PrintController::sendToPrinter(const PrintPage &page)
{
    // Without a printer the dialog of Windows does not open at all.
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows
        && QPrinterInfo::availablePrinterNames().isEmpty()) {
        if (messages::confirm(&m_pages,
                              tr("This computer has no printer. Save the sheet as a PDF instead?"),
                              tr("&Save as PDF")))
            savePdf(page);
        return;
    }
    const exports::Sheet sheet = page.sheet();
    const SheetStyle style = page.sheetStyle();
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageLayout(page.pageLayout());
    printer.setColorMode(QPrinter::Color);
    printer.setDocName(QStringLiteral("Metro"));
    if (QPrintDialog(&printer, m_pages.window()).exec() != QDialog::Accepted)
        return;
    // "Print to file" takes the checked way too, which keeps an existing file whole. On Windows it
    // gives only the name of a port, and the printer asks for the file itself.
    if (!printer.outputFileName().isEmpty() && printer.outputFileName() != u"FILE:")
        write(printer.outputFileName(), exports::pdfOf(sheet, printer.pageLayout(), style));
    else if (!sheet(printer, style))
        messages::warn(&m_pages, tr("The printer did not accept the page."));
}

void PrintController::savePdf(const PrintPage &page)
{
    const QByteArray pdf = exports::pdfOf(page.sheet(), page.pageLayout(), page.sheetStyle());
    if (const QString path =
            m_files.chooseTarget(tr("Save the Score Sheet"), {tr("PDF documents (*.pdf)")});
        !path.isEmpty())
        write(path, pdf);
}

void PrintController::savePicture(const PrintPage &page)
{
    const SavedGame &game = page.game();
    const QString path =
        m_files.chooseTarget(tr("Save the Board as a Picture"),
                             {tr("PNG pictures (*.png)"), tr("SVG drawings (*.svg)")});
    if (!path.isEmpty())
        write(path,
              exports::boardPicture(game, path, m_session.preferences().isOn(settings::patterns)));
}

void PrintController::write(const QString &path, const QByteArray &bytes)
{
    try {
        m_session.library().onDisk([&] { Files::writeExport(path, bytes); });
        m_files.tellWritten(path);
    } catch (const Failure &failure) {
        messages::warn(&m_pages, Files::cannotWriteText(path, failure.message()));
    }
}

} // namespace metro

#include "moc_print_controller.cpp"
