#include "ui/window/series.h"

#include "core/storage/library/series.h"
#include "ui/series/series_page.h"
#include "ui/series/series_sheet.h"
#include "ui/window/conversations.h"
#include "ui/window/playing.h"

namespace metro {

Page *seriesPage(const WindowParts &parts, const Series &series)
{
    auto *page = new SeriesPage(parts.session.library(), series);
    QObject::connect(page, &SeriesPage::gameWanted, page, [&parts](const Game &next) {
        if (!takeUp(parts, next.save.id))
            play(parts, next);
    });
    QObject::connect(page, &SeriesPage::newGameWanted, parts.actions[Action::New],
                     &QAction::trigger);
    QObject::connect(page, &SeriesPage::printWanted, parts.actions[Action::PrintPreview],
                     &QAction::trigger);
    QObject::connect(page, &SeriesPage::exportWanted, parts.actions[Action::ExportPdf],
                     &QAction::trigger);
    const auto offerSheet = [&parts, page] {
        if (page->series().games.empty())
            return;
        parts.printing.printInsteadFor(
            *page, [shown = page->series()](QPagedPaintDevice &device, SheetStyle style) {
                return SeriesSheet(shown, style).print(device);
            });
    };
    QObject::connect(page, &SeriesPage::changed, page, offerSheet);
    offerSheet();
    return page;
}

std::optional<Series> seriesOnTable(Session &session)
{
    const QString id = session.model().origin().seriesId();
    if (id.isEmpty())
        return std::nullopt;
    return session.library().askOrEmpty([&](Database &db) { return library::findSeries(db, id); });
}

void showSeries(const WindowParts &parts)
{
    std::optional<Series> series = seriesOnTable(parts.session);
    if (!series)
        series = parts.session.library().askOrEmpty(library::latestOpenSeries);
    if (series)
        parts.pages.open(seriesPage(parts, *series));
    else
        askForNewSeries(parts);
}

} // namespace metro
