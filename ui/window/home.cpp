#include "ui/window/home.h"

#include "core/progress/ways_to_play.h"
#include "ui/home/home_page.h"
#include "ui/home/lessons_page.h"
#include "ui/home/puzzle_map.h"
#include "ui/study/puzzle_page.h"
#include "ui/window/album.h"
#include "ui/window/daily.h"
#include "ui/window/playing.h"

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

Page *lessonsPage(const WindowParts &parts)
{
    auto *page = new LessonsPage;
    QObject::connect(page, &LessonsPage::lessonWanted, page, [&parts, page](Lesson::Goal goal) {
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
    QObject::connect(page, &TutorialPage::gameWanted, page,
                     [&parts] { play(parts, ladderDuel(parts.session.people().current())); });
    return page;
}

void goHome(const WindowParts &parts)
{
    auto *home =
        new HomePage(parts.session.people(), parts.session.progress(), parts.session.model());
    QObject::connect(home, &HomePage::duelWanted, home, [&parts](std::optional<Level> stop) {
        parts.session.library().catchUp();
        play(parts, ladderDuel(parts.session.people().current(), stop));
    });
    QObject::connect(home, &HomePage::togetherWanted, parts.actions[Action::New],
                     &QAction::trigger);
    QObject::connect(home, &HomePage::dailyWanted, home, [&parts, home] {
        emit home->pageWanted(dailyPage(parts, parts.session.people().current().person.id,
                                        parts.session.progress().today()));
    });
    QObject::connect(home, &HomePage::puzzlesWanted, home,
                     [&parts, home] { emit home->pageWanted(puzzleMap(parts)); });
    QObject::connect(home, &HomePage::lessonsWanted, home,
                     [&parts, home] { emit home->pageWanted(lessonsPage(parts)); });
    QObject::connect(home, &HomePage::gamesWanted, home,
                     [&parts, home] { emit home->pageWanted(gamesPage(parts)); });
    QObject::connect(home, &HomePage::personWanted, home, [&parts, home](const QString &id) {
        emit home->pageWanted(personPage(parts, id));
    });
    parts.pages.open(home);
}

} // namespace metro
