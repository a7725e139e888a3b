#include "ui/window/start_up.h"

#include "core/progress/ways_to_play.h"
#include "ui/common/wait_dialog.h"
#include "ui/window/home.h"
#include "ui/window/series.h"
#include "ui/window/study.h"

namespace metro {

void openLibrary(Library &library)
{
    WaitDialog waiting(
        QCoreApplication::translate("StartUp", "Metro is taking your games into its new library…"));
    QObject::connect(&library, &Library::importProgressed, &waiting, &WaitDialog::showProgress);
    library.catchUp();
}

void startUp(const WindowParts &parts, const QString &path)
{
    Session &session = parts.session;
    // Each change of page writes this anew, so it is read first.
    const std::optional<Bookmark> study = session.preferences().openStudy();
    // Nobody has asked for this game, so it puts nobody into the library.
    const bool hasResumed = session.document().resume(path);
    if (!hasResumed)
        session.document().start(freeGame(session.lastSetup()));

    const GameModel &game = session.model();
    const bool hasBegun = game.moveCount() > 0 || !session.document().filePath().isEmpty();
    if (path.isEmpty() && (!hasBegun || game.isOver())) {
        goHome(parts, hasResumed ? WayBack::ToTheTable : WayBack::None);
        // The players stopped between two games.
        if (const std::optional<Series> series = seriesOnTable(session);
            series && !series->isOver())
            parts.pages.push(seriesPage(parts, *series));
    }
    if (path.isEmpty() && study)
        reopenStudy(parts, *study);
    parts.window.show();
    session.library().startReporting();
    if (!path.isEmpty())
        parts.files.openAtStart(path);
}

} // namespace metro
