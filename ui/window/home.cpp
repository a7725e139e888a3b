#include "ui/window/home.h"

#include "core/progress/ladder_game.h"
#include "ui/album/habit_card.h"
#include "ui/album/person_card.h"
#include "ui/art/portraits.h"
#include "ui/common/portrait.h"
#include "ui/home/home_page.h"
#include "ui/home/lessons_page.h"
#include "ui/home/puzzle_map.h"
#include "ui/study/puzzle_page.h"
#include "ui/study/review_page.h"
#include "ui/study/tutorial_page.h"
#include "ui/window/daily.h"
#include "ui/window/games_page.h"

namespace metro {

namespace {

void startDuel(const WindowParts &parts, std::optional<Level> stop)
{
    People &people = parts.session.people();
    const QString id = people.current().id;
    parts.play(std::make_unique<LadderGame>(
        [&people, id] { return people.withId(id).player(); },
        [&people, id, stop] { return stop.value_or(people.careerOf(id).rating.opponent); }));
}

Page *personPage(const WindowParts &parts, const QString &id)
{
    auto *card = new PersonCard(parts.session.people(), id);
    auto *habit = new HabitCard(parts.session.record(), parts.session.people().careerOf(id));
    auto *page = new GamesPage(parts, id, {card, habit});
    QObject::connect(habit, &HabitCard::exampleWanted, page,
                     [&parts, page](const SavedGame &game, int move) {
                         auto *review = new ReviewPage(game, parts.session.preferences(), move);
                         parts.printing.printInsteadFor(*review, parts.printing.sheetOf(game));
                         emit page->pageWanted(review);
                     });
    QObject::connect(habit, &HabitCard::lessonWanted, page, [&parts, page](Lesson::Goal goal) {
        emit page->pageWanted(new TutorialPage(parts.session.preferences(), goal));
    });
    QObject::connect(card, &PersonCard::erased, page, &Page::left);
    return page;
}

Page *puzzleMap(const WindowParts &parts)
{
    const Person person = parts.session.people().current();
    auto *map = new PuzzleMap(parts.session.journal(), person.id);
    QObject::connect(
        map, &PuzzleMap::puzzleWanted, map, [&parts, map, person](const Puzzle &first) {
            // Without a name they would be numbered by the seat, which differs between puzzles.
            Player solver = person.player();
            solver.portrait = faceAt({solver}, 0) - characterFaceCount;
            solver.name = parts.session.people().labelOf(person.id);
            auto *page = new PuzzlePage(first, solver, parts.session.preferences());
            QObject::connect(page, &PuzzlePage::solved, map,
                             [&parts, id = person.id](const QString &puzzle, Solved how) {
                                 parts.session.journal().noteSolved(id, puzzle, how);
                             });
            emit map->pageWanted(page);
        });
    return map;
}

Page *lessonsPage(const WindowParts &parts)
{
    auto *page = new LessonsPage;
    QObject::connect(page, &LessonsPage::lessonWanted, page, [&parts, page](Lesson::Goal goal) {
        auto *tutorial = new TutorialPage(parts.session.preferences(), goal);
        QObject::connect(tutorial, &TutorialPage::completed, page, &Page::left);
        emit page->pageWanted(tutorial);
    });
    return page;
}

} // namespace

void goHome(const WindowParts &parts)
{
    auto *home =
        new HomePage(parts.session.people(), parts.session.journal(), parts.session.model());
    QObject::connect(home, &HomePage::duelWanted, home,
                     [&parts](std::optional<Level> stop) { startDuel(parts, stop); });
    QObject::connect(home, &HomePage::togetherWanted, parts.actions["new"], &QAction::trigger);
    QObject::connect(home, &HomePage::dailyWanted, home, [&parts, home] {
        emit home->pageWanted(
            dailyPage(parts, parts.session.people().current().id, parts.session.journal().today()));
    });
    QObject::connect(home, &HomePage::puzzlesWanted, home,
                     [&parts, home] { emit home->pageWanted(puzzleMap(parts)); });
    QObject::connect(home, &HomePage::lessonsWanted, home,
                     [&parts, home] { emit home->pageWanted(lessonsPage(parts)); });
    QObject::connect(home, &HomePage::gamesWanted, home,
                     [&parts, home] { emit home->pageWanted(new GamesPage(parts)); });
    QObject::connect(home, &HomePage::personWanted, home, [&parts, home](const QString &id) {
        emit home->pageWanted(personPage(parts, id));
    });
    parts.pages.open(home);
}

} // namespace metro
