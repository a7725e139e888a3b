#include "ui/window/series.h"

#include "core/storage/library/games.h"
#include "core/storage/library/series.h"
#include "core/text/characters.h"
#include "ui/common/messages.h"
#include "ui/dialogs/next_table_dialog.h"
#include "ui/series/series_page.h"
#include "ui/window/album.h"
#include "ui/window/playing.h"
#include "ui/window/study.h"

namespace metro {

namespace {

void playAtOtherTable(const WindowParts &parts, const Series &series)
{
    Session &session = parts.session;
    const auto hasBegun = [&] {
        const std::optional<Game> next = session.library().askOrEmpty(
            [&](Database &db) { return library::findGame(db, series.idOfNextGame()); });
        if (next && !next->isOnlyLookedAt)
            messages::inform(
                &parts.window,
                Actions::tr("This game has begun. People can come and go when it is over."));
        return next && !next->isOnlyLookedAt;
    };
    if (hasBegun())
        return;
    Players players = series.setup.players;
    // A character who is given another level must get the name that goes with it.
    for (Player &player : players) {
        if (player.computer && stopNumber(*player.computer) > 0
            && player.name == Characters::name(*player.computer))
            player.name.clear();
    }
    session.people().readCompanies();
    TablePlan plan(session.people(), players, TablePlan::Stage::BeforeGame);
    NextTableDialog dialog(plan, series.finishedGames(), session.preferences(), &parts.window);
    if (dialog.exec() == QDialog::Accepted && !hasBegun() && parts.files.mayReplaceGame()
        && !session.playOn(series, plan.confirm()))
        messages::warn(&parts.window, Actions::tr("The next game is open in another window."));
}

} // namespace

Page *seriesPage(const WindowParts &parts, const Series &series)
{
    auto *page = new SeriesPage(parts.session.library(), series);
    QObject::connect(page, &SeriesPage::gameWanted, page, [&parts](const Game &next) {
        if (!takeUp(parts, next.save.id))
            play(parts, next);
    });
    QObject::connect(page, &SeriesPage::otherTableWanted, page,
                     [&parts, page] { playAtOtherTable(parts, Series(page->series())); });
    QObject::connect(page, &SeriesPage::reviewWanted, page, [&parts, page](const Game &game) {
        emit page->pageWanted(reviewPage(parts, game));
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
