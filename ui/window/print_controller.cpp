#include "ui/window/print_controller.h"

#include "core/storage/failure.h"
#include "core/storage/files.h"
#include "ui/common/messages.h"

#include <QPaintEngine>
#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QPrinterInfo>

namespace metro {

namespace {

QPageLayout chosenPageLayout(const Preferences &preferences)
{
    QPageLayout layout = exports::localPageLayout(QPrinterInfo::defaultPrinter().defaultPageSize());
    if (preferences.isOn(settings::landscape))
        layout.setOrientation(QPageLayout::Landscape);
    return layout;
}

SheetStyle chosenSheetStyle(const Preferences &preferences)
{
    return preferences.isOn(settings::largePrint) ? SheetStyle::LargePrint : SheetStyle::Ornate;
}

class SheetPrinter : public QPrinter
{
public:
    explicit SheetPrinter(const Preferences &preferences)
        : QPrinter(HighResolution)
    {
        setPageLayout(chosenPageLayout(preferences));
        setColorMode(Color);
        setDocName(QStringLiteral("Metro"));
    }
};

} // namespace

PrintController::PrintController(Session &session, FileController &files, QWidget &window)
    : m_session(session)
    , m_files(files)
    , m_window(window)
{
}

void PrintController::printInsteadFor(QWidget &page, const exports::Sheet &sheet)
{
    m_page = &page;
    m_pageSheet = sheet;
}

exports::Sheet PrintController::presentSheet() const
{
    return m_page ? m_pageSheet : sheetOf(m_session.document().game());
}

exports::Sheet PrintController::sheetOf(const Game &game) const
{
    return exports::sheetOf(game.save,
                            game.save.hasEnded() ? game.date : m_session.progress().today());
}

void PrintController::print()
{
    const exports::Sheet sheet = presentSheet();
    SheetPrinter printer(m_session.preferences());
    if (QPrintDialog(&printer, &m_window).exec() == QDialog::Accepted)
        printOn(printer, sheet);
}

void PrintController::preview()
{
    showPreview(presentSheet());
}

void PrintController::preview(const Game &game)
{
    showPreview(sheetOf(game));
}

void PrintController::showPreview(const exports::Sheet &sheet)
{
    SheetPrinter printer(m_session.preferences());
    QPrintPreviewDialog dialog(&printer, &m_window);
    connect(&dialog, &QPrintPreviewDialog::paintRequested, this,
            [&](QPrinter *target) { printOn(*target, sheet); });
    dialog.setWindowTitle(tr("Print Preview"));
    dialog.resize(m_window.size() * 0.9);
    dialog.exec();
}

void PrintController::printOn(QPrinter &printer, const exports::Sheet &sheet)
{
    const SheetStyle style = chosenSheetStyle(m_session.preferences());
    // "Print to file" takes the checked way too, which keeps an existing file whole.
    const bool isPreview = printer.paintEngine()->type() == QPaintEngine::Picture;
    if (!isPreview && !printer.outputFileName().isEmpty())
        write(printer.outputFileName(), exports::pdfOf(sheet, printer.pageLayout(), style));
    else if (!sheet(printer, style))
        messages::warn(&m_window, tr("The printer did not accept the page."));
}

void PrintController::exportPdf()
{
    const QString path =
        m_files.chooseTarget(tr("Export the Score Sheet"), {tr("PDF documents (*.pdf)")});
    if (path.isEmpty())
        return;
    const Preferences &preferences = m_session.preferences();
    write(path, exports::pdfOf(presentSheet(), chosenPageLayout(preferences),
                               chosenSheetStyle(preferences)));
}

void PrintController::exportBoard()
{
    const QString path = m_files.chooseTarget(
        tr("Export the Board"), {tr("PNG pictures (*.png)"), tr("SVG drawings (*.svg)")});
    if (path.isEmpty())
        return;
    const bool patterns = m_session.preferences().isOn(settings::patterns);
    write(path, exports::boardPicture(m_session.model().saved(), path, patterns));
}

void PrintController::write(const QString &path, const QByteArray &bytes)
{
    try {
        m_session.library().onDisk([&] { Files::writeExport(path, bytes); });
        m_files.tellWritten(path);
    } catch (const Failure &failure) {
        messages::warn(&m_window, Files::cannotWriteText(path, failure.message()));
    }
}

} // namespace metro
