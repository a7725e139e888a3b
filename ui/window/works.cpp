#include "ui/window/works.h"

#include "core/progress/ways_to_play.h"
#include "core/storage/library/games.h"
#include "ui/window/playing.h"
#include "ui/works/works_page.h"

namespace metro {

Page *worksPage(const WindowParts &parts)
{
    Session &session = parts.session;
    // The stars of a job that has just ended must be on the map.
    session.library().catchUp();
    std::optional<Game> latest = session.document().game();
    if (!latest->save.job || !parts.pages.showsGame()) {
        latest = session.library().askOrEmpty(
            [person = session.people().current().person.id](Database &db) {
                return library::latestJob(db, person);
            });
    } else {
        latest->settle();
    }
    auto *page = new WorksPage(session.people(), latest);
    QObject::connect(page, &WorksPage::jobWanted, page,
                     [&parts](const SavedGame &start, const Players &crew) {
                         play(parts, jobGame(start, crew));
                     });
    QObject::connect(page, &WorksPage::resumeWanted, page,
                     [&parts](const QString &game) { takeUp(parts, game); });
    return page;
}

} // namespace metro
