#include "ui/window/home.h"

#include "core/progress/ladder_game.h"
#include "ui/home/habit_card.h"
#include "ui/home/home_page.h"
#include "ui/home/person_card.h"
#include "ui/study/review_page.h"
#include "ui/study/tutorial_page.h"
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
    QObject::connect(
        habit, &HabitCard::exampleWanted, page, [&parts, page](const SavedGame &game, int move) {
            emit page->pageWanted(new ReviewPage(game, parts.session.preferences(), move));
        });
    QObject::connect(card, &PersonCard::erased, page, &Page::left);
    return page;
}

} // namespace

void goHome(const WindowParts &parts)
{
    auto *home = new HomePage(parts.session.people(), parts.session.model());
    QObject::connect(home, &HomePage::duelWanted, home,
                     [&parts](std::optional<Level> stop) { startDuel(parts, stop); });
    QObject::connect(home, &HomePage::togetherWanted, parts.actions["new"], &QAction::trigger);
    QObject::connect(home, &HomePage::lessonsWanted, home, [&parts, home] {
        emit home->pageWanted(new TutorialPage(parts.session.preferences()));
    });
    QObject::connect(home, &HomePage::gamesWanted, home,
                     [&parts, home] { emit home->pageWanted(new GamesPage(parts)); });
    QObject::connect(home, &HomePage::personWanted, home, [&parts, home](const QString &id) {
        emit home->pageWanted(personPage(parts, id));
    });
    parts.pages.open(home);
}

} // namespace metro
