#include "ui/window/home.h"

#include "ui/home/home_page.h"
#include "ui/home/practice_page.h"
#include "ui/home/puzzle_map.h"
#include "ui/study/puzzle_page.h"
#include "ui/window/album.h"
#include "ui/window/daily.h"
#include "ui/window/playing.h"
#include "ui/window/series.h"

namespace metro {

namespace {

Page *puzzleMap(const WindowParts &parts)
{
    const Person person = parts.session.people().current().person;
    auto *map = new PuzzleMap(parts.session.people(), person.id);
    QObject::connect(
        map, &PuzzleMap::puzzleWanted, map, [&parts, map, person](const Puzzle &first) {
            // Without a name they would be numbered by the seat, which differs between puzzles.
            Player solver = person.player();
            solver.name = parts.session.people().labelOf(person.id);
            auto *page = new PuzzlePage(first, solver, parts.session.preferences());
            QObject::connect(page, &PuzzlePage::progressed, map,
                             [&parts, id = person.id](const QString &puzzle, Solved how) {
                                 parts.session.people().keep(id);
                                 parts.session.progress().notePuzzle(id, puzzle, how);
                             });
            emit map->pageWanted(page);
        });
    return map;
}

Page *practicePage(const WindowParts &parts)
{
    auto *page =
        new PracticePage(parts.session.people(), parts.session.people().current().person.id);
    QObject::connect(page, &PracticePage::puzzlesWanted, page,
                     [&parts, page] { emit page->pageWanted(puzzleMap(parts)); });
    QObject::connect(page, &PracticePage::lessonWanted, page, [&parts, page](Lesson::Goal goal) {
        TutorialPage *tutorial = tutorialPage(parts, goal);
        QObject::connect(tutorial, &TutorialPage::completed, page, &Page::left);
        emit page->pageWanted(tutorial);
    });
    return page;
}

} // namespace

TutorialPage *tutorialPage(const WindowParts &parts, Lesson::Goal first)
{
    auto *page = new TutorialPage(parts.session.preferences(), first);
    QObject::connect(page, &TutorialPage::gameWanted, page, [&parts] {
        play(parts, parts.session.nextDuel(parts.session.people().current().person.id));
    });
    return page;
}

void goHome(const WindowParts &parts)
{
    auto *home =
        new HomePage(parts.session.people(), parts.session.progress(), parts.session.library(),
                     parts.session.document(), parts.session.lastSetup().players);
    QObject::connect(home, &HomePage::duelWanted, home, [&parts](std::optional<Level> stop) {
        play(parts, parts.session.nextDuel(parts.session.people().current().person.id, stop));
    });
    QObject::connect(home, &HomePage::togetherWanted, parts.actions[Action::New],
                     &QAction::trigger);
    QObject::connect(home, &HomePage::dailyWanted, home, [&parts, home] {
        emit home->pageWanted(dailyPage(parts, parts.session.people().current().person.id,
                                        parts.session.progress().today()));
    });
    QObject::connect(home, &HomePage::practiceWanted, home,
                     [&parts, home] { emit home->pageWanted(practicePage(parts)); });
    QObject::connect(home, &HomePage::firstLessonWanted, home,
                     [&parts, home] { emit home->pageWanted(tutorialPage(parts)); });
    QObject::connect(home, &HomePage::resumeWanted, home,
                     [&parts](const QString &game) { takeUp(parts, game); });
    QObject::connect(home, &HomePage::seriesWanted, home, [&parts, home](const Series &series) {
        emit home->pageWanted(seriesPage(parts, series));
    });
    QObject::connect(home, &HomePage::albumWanted, home, [&parts, home](const QString &person) {
        emit home->pageWanted(albumPage(parts, person));
    });
    parts.pages.open(home);
}

} // namespace metro
