#include "ui/window/start_up.h"

#include "core/progress/free_game.h"
#include "ui/window/home.h"
#include "ui/window/series_page.h"

namespace metro {

void startUp(const WindowParts &parts, const QString &path)
{
    Session &session = parts.session;
    session.people().readProfiles();
    const QString openSeries = session.preferences().openSeries();
    if (!session.document().resume(path)) {
        const Setup last = session.preferences().lastSetup();
        session.play(
            std::make_unique<FreeGame>(Setup{session.people().seated(last.players), last.rules}));
    }
    const GameModel &game = session.model();
    const bool hasBegun = game.moveCount() > 0 || !session.document().filePath().isEmpty();
    if (path.isEmpty() && (!hasBegun || game.position().isOver())) {
        goHome(parts);
        // The players stopped between two games.
        if (const auto series = session.series().find(openSeries); series && !series->isOver())
            parts.pages.push(new SeriesPage(parts, *series));
    }
    parts.window.show();
    if (!path.isEmpty())
        parts.files.openAtStart(path);
}

} // namespace metro
