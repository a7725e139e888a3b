#include "ui/window/study.h"

#include "core/storage/collection.h"
#include "core/storage/library/games.h"
#include "core/storage/library/mistakes.h"
#include "ui/home/practice_page.h"
#include "ui/home/puzzle_map.h"
#include "ui/study/mistake_page.h"
#include "ui/study/puzzle_page.h"
#include "ui/study/review_page.h"
#include "ui/study/tutorial_page.h"
#include "ui/window/playing.h"

namespace metro {

namespace {

/// The id of the current person, who is put into the library if they are new.
QString keptPupil(Session &session)
{
    QString id = session.people().current().person.id;
    session.people().keep(id);
    return id;
}

Page *lessonPage(const WindowParts &parts, const Exercise &first)
{
    Session &session = parts.session;
    auto *page = new TutorialPage(first, session.people().current().person, session.preferences());
    QObject::connect(page, &TutorialPage::exerciseDone, page, [&session](const QString &id) {
        session.progress().noteExercise(keptPupil(session), id);
    });
    QObject::connect(page, &TutorialPage::gameWanted, page, [&parts, &session] {
        play(parts, session.nextDuel(session.people().current().person.id));
    });
    return page;
}

Page *puzzlePage(Session &session, const Puzzle &first, const std::vector<Move> &moves = {})
{
    // Without a name they would be numbered by the seat, which differs between puzzles.
    Player solver = session.people().current().person.player();
    solver.name = session.people().labelOf(solver.person);
    auto *page = new PuzzlePage(first, solver, session.preferences());
    page->resume(moves);
    QObject::connect(page, &PuzzlePage::progressed, page,
                     [&session](const QString &puzzle, Solved how) {
                         session.progress().notePuzzle(keptPupil(session), puzzle, how);
                     });
    return page;
}

Page *mistakePage(Session &session, const std::vector<Mistake> &due)
{
    auto *page = new MistakePage(due, {Bookmark::Kind::Mistakes}, session.preferences());
    QObject::connect(page, &MistakePage::tried, &session.progress(), &Progress::notePractice);
    return page;
}

void openLessonOrPuzzle(const WindowParts &parts, const Bookmark &place)
{
    if (const Exercise *exercise = Collection::findExercise(place.item))
        parts.pages.push(lessonPage(parts, *exercise));
    else if (const Puzzle *puzzle = Collection::findPuzzle(place.item))
        parts.pages.push(puzzlePage(parts.session, *puzzle, place.moves));
}

void keepBookmark(const WindowParts &parts)
{
    std::optional<Bookmark> place;
    for (int index = parts.pages.count() - 1; index > 0 && !place; --index) {
        if (const auto *page = qobject_cast<StudyPage *>(parts.pages.widget(index)))
            place = page->bookmark();
    }
    Session &session = parts.session;
    session.preferences().setOpenStudy(place);
    const Member &pupil = session.people().current();
    if (place && place->isLessonOrPuzzle() && place != pupil.achievements.bookmark)
        session.progress().noteBookmark(pupil.person.id, *place);
}

Page *reviewOf(Session &session, const SavedGame &game, const Bookmark &place)
{
    // Ratings are left out, or the odds of an old game would change with every later one.
    return new ReviewPage(game, knownStrengths(game.setup.players), session.preferences(), place);
}

void reopenReview(const WindowParts &parts, const Bookmark &place)
{
    const GameModel &model = parts.session.model();
    const std::optional<Game> game = parts.session.library().askOrEmpty(
        [&](Database &db) { return library::findGame(db, place.item); });
    if (game && game->isFinished() && !game->save.moves.empty())
        parts.pages.push(reviewPage(parts, *game, place));
    else if (model.saved().id == place.item && !model.events().of(Event::Review).empty())
        reviewTable(parts, place);
}

} // namespace

Page *practicePage(const WindowParts &parts)
{
    Session &session = parts.session;
    auto *page = new PracticePage(session.people(), session.progress(), session.library());
    QObject::connect(page, &PracticePage::mistakesWanted, page,
                     [&parts](const std::vector<Mistake> &due) {
                         parts.pages.push(mistakePage(parts.session, due));
                     });
    QObject::connect(page, &PracticePage::placeWanted, page,
                     [&parts](const Bookmark &place) { openLessonOrPuzzle(parts, place); });
    QObject::connect(page, &PracticePage::mapWanted, page, [&parts, &session] {
        auto *map = new PuzzleMap(session.people(), session.people().current().person.id);
        QObject::connect(map, &PuzzleMap::puzzleWanted, map, [&parts](const Puzzle &first) {
            parts.pages.push(puzzlePage(parts.session, first));
        });
        parts.pages.push(map);
    });
    return page;
}

Page *tutorialPage(const WindowParts &parts, Exercise::Goal goal)
{
    return lessonPage(parts, Collection::startOfLesson(goal));
}

Page *reviewPage(const WindowParts &parts, const Game &game, const Bookmark &place)
{
    Page *page = reviewOf(parts.session, game.save.atFurthest(), place);
    parts.printing.printInsteadFor(*page,
                                   [&parts, game] { return parts.printing.printableOf(game); });
    return page;
}

void reviewTable(const WindowParts &parts, const Bookmark &place)
{
    GameModel &model = parts.session.model();
    if (model.cursor() > 0 && model.requestHelp(Event::Review, model.people()))
        parts.pages.open(reviewOf(parts.session, model.saved(), place));
}

void followStudies(const WindowParts &parts)
{
    PageStack *pages = &parts.pages;
    QObject::connect(pages, &PageStack::pageChanged, pages, [&parts] { keepBookmark(parts); });
    QObject::connect(pages, &PageStack::pageAdded, pages, [&parts, pages](Page *page) {
        const auto *study = qobject_cast<StudyPage *>(page);
        if (study == nullptr)
            return;
        QObject::connect(study, &StudyPage::bookmarkChanged, pages,
                         [&parts] { keepBookmark(parts); });
        QObject::connect(study, &StudyPage::lessonWanted, pages, [&parts](Exercise::Goal goal) {
            parts.pages.push(tutorialPage(parts, goal));
        });
    });
}

void reopenStudy(const WindowParts &parts, const Bookmark &place)
{
    if (place.isInReview()) {
        reopenReview(parts, place);
        return;
    }
    parts.pages.push(practicePage(parts));
    if (place.isLessonOrPuzzle()) {
        openLessonOrPuzzle(parts, place);
        return;
    }
    Session &session = parts.session;
    const Practice practice = session.library().askOrEmpty(
        [person = session.people().current().person.id, today = session.progress().today()](
            Database &db) { return library::practiceOf(db, person, today); });
    if (!practice.due.empty())
        parts.pages.push(mistakePage(session, practice.due));
}

} // namespace metro
