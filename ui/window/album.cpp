#include "ui/window/album.h"

#include "ui/album/backup_dialogs.h"
#include "ui/album/games_page.h"
#include "ui/album/habit_card.h"
#include "ui/album/person_card.h"
#include "ui/study/review_page.h"
#include "ui/window/home.h"
#include "ui/window/playing.h"

#include <QFileDialog>

namespace metro {

namespace {

Page *reviewOf(const WindowParts &parts, const Game &game, std::optional<int> move = {})
{
    auto *page = new ReviewPage(game.save, parts.session.preferences(), move);
    parts.printing.printInsteadFor(*page,
                                   [&parts, game] { return parts.printing.printableOf(game); });
    return page;
}

GamesPage *listOfGames(const WindowParts &parts, const QString &person, const QWidgetList &header)
{
    auto *page = new GamesPage(parts.session.library(), parts.session.document(), person, header);
    QObject::connect(page, &GamesPage::resumeWanted, page,
                     [&parts](const QString &id) { takeUp(parts, id); });
    QObject::connect(page, &GamesPage::printWanted, page, [&parts](const Game &game) {
        parts.printing.open(parts.printing.printableOf(game));
    });
    QObject::connect(page, &GamesPage::reviewWanted, page, [&parts, page](const Game &game) {
        // Help is given only at the table, so an open game goes there first.
        if (game.isFinished())
            emit page->pageWanted(reviewOf(parts, game));
        else if (takeUp(parts, game.save.id) && parts.pages.showsGame())
            reviewTable(parts);
    });
    return page;
}

} // namespace

Page *gamesPage(const WindowParts &parts)
{
    return listOfGames(parts, {}, {});
}

Page *personPage(const WindowParts &parts, const QString &id)
{
    auto *card = new PersonCard(parts.session.people(), parts.session.library(), id);
    auto *habit = new HabitCard(parts.session.library(), id);
    GamesPage *page = listOfGames(parts, id, {card, habit});
    QObject::connect(habit, &HabitCard::exampleWanted, page,
                     [&parts, page](const Game &game, int move) {
                         emit page->pageWanted(reviewOf(parts, game, move));
                     });
    QObject::connect(habit, &HabitCard::lessonWanted, page, [&parts, page](Lesson::Goal goal) {
        emit page->pageWanted(tutorialPage(parts, goal));
    });
    QObject::connect(card, &PersonCard::gone, page, &Page::left);
    return page;
}

void reviewTable(const WindowParts &parts)
{
    GameModel &model = parts.session.model();
    if (model.cursor() > 0 && model.requestHelp(Event::Review, model.people()))
        parts.pages.open(new ReviewPage(model.saved(), parts.session.preferences()));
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
