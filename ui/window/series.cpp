#include "ui/window/series.h"

#include "core/storage/library/series.h"
#include "ui/common/messages.h"
#include "ui/series/series_page.h"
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
    QObject::connect(page, &SeriesPage::printWanted, parts.actions[Action::Print],
                     &QAction::trigger);
    parts.printing.printInsteadFor(*page, [page]() -> std::optional<Printable> {
        const Series &shown = page->series();
        return shown.games.empty() ? std::nullopt
                                   : std::optional(Printable{shown.games.back(), shown, true});
    });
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
        messages::inform(
            &parts.window,
            Actions::tr("No series is under way. You can begin one under Game → New Game."));
}

} // namespace metro
