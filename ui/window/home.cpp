#include "ui/window/home.h"

#include "ui/home/home_page.h"
#include "ui/window/album.h"
#include "ui/window/daily.h"
#include "ui/window/playing.h"
#include "ui/window/series.h"
#include "ui/window/study.h"
#include "ui/window/works.h"

namespace metro {

void goHome(const WindowParts &parts, WayBack back)
{
    if (parts.pages.returnHome())
        return;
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
    QObject::connect(home, &HomePage::worksWanted, home,
                     [&parts, home] { emit home->pageWanted(worksPage(parts)); });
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
    if (back == WayBack::None)
        home->ignoreEscape();
    parts.pages.openHome(home);
}

} // namespace metro
