#include "ui/window/album.h"

#include "ui/album/album_page.h"
#include "ui/album/backup_dialogs.h"
#include "ui/window/playing.h"
#include "ui/window/series.h"
#include "ui/window/study.h"

#include <QFileDialog>

namespace metro {

Page *albumPage(const WindowParts &parts, const QString &person)
{
    Session &session = parts.session;
    auto *page = new AlbumPage(session.people(), session.library(), session.document(), person,
                               {parts.actions[Action::BackUp], parts.actions[Action::Restore]});
    const GamesCard *games = &page->games();
    QObject::connect(games, &GamesCard::resumeWanted, page,
                     [&parts](const QString &id) { takeUp(parts, id); });
    QObject::connect(games, &GamesCard::seriesWanted, page, [&parts, page](const Series &series) {
        emit page->pageWanted(seriesPage(parts, series));
    });
    QObject::connect(games, &GamesCard::printWanted, page,
                     [&parts](const Game &game, bool isWholeSeries) {
                         Printable printable = parts.printing.printableOf(game);
                         printable.prefersSeries = isWholeSeries;
                         parts.printing.open(printable);
                     });
    QObject::connect(games, &GamesCard::reviewWanted, page, [&parts, page](const Game &game) {
        // Help is given only at the table, so an open game goes there first.
        if (game.isFinished())
            emit page->pageWanted(reviewPage(parts, game));
        else if (takeUp(parts, game.save.id) && parts.pages.showsGame())
            reviewTable(parts);
    });
    QObject::connect(page, &AlbumPage::exampleWanted, page, [&parts, page](Game game, int move) {
        // Somebody may have been renamed since the example was found.
        Players &players = game.save.setup.players;
        players = parts.session.library().household().upToDate(players);
        emit page->pageWanted(reviewPage(parts, game, {.step = move}));
    });
    QObject::connect(page, &AlbumPage::lessonWanted, page, [&parts, page](Exercise::Goal goal) {
        emit page->pageWanted(tutorialPage(parts, goal));
    });
    return page;
}

void askToBackUp(const WindowParts &parts)
{
    const QString path = parts.files.chooseTarget(
        Actions::tr("Make a Backup"), {BackupDialogs::filter()}, FileController::datedName());
    if (!path.isEmpty() && BackupDialogs::backUp(&parts.window, parts.session.library(), path))
        parts.files.tellWritten(path);
}

void askToRestore(const WindowParts &parts)
{
    Session &session = parts.session;
    const QString path =
        parts.files.chooseSource(Actions::tr("Restore a Backup"), BackupDialogs::filter());
    if (path.isEmpty()
        || !BackupDialogs::restore(&parts.window, session.library(), session.people(), path))
        return;
    // On a new computer the backup brings the settings too.
    session.preferences().reload();
    session.people().makeCurrent(session.people().current().person.id);
}

} // namespace metro
