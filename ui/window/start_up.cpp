#include "ui/window/start_up.h"

#include "core/progress/free_game.h"
#include "ui/dialogs/welcome_dialog.h"

namespace metro {

namespace {

void welcome(const WindowParts &parts)
{
    parts.session.preferences().setWelcomed();
    auto *dialog = new WelcomeDialog(&parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &WelcomeDialog::tutorialWanted, parts.actions["tutorial"],
                     &QAction::trigger);
    QObject::connect(dialog, &WelcomeDialog::setupWanted, parts.actions["new"], &QAction::trigger,
                     Qt::QueuedConnection);
    dialog->open();
}

} // namespace

void startUp(const WindowParts &parts, const QString &path)
{
    Session &session = parts.session;
    const bool resumed = session.document().resume(path);
    if (!resumed)
        session.play(std::make_unique<FreeGame>(session.preferences().lastSetup()));
    parts.window.show();
    if (!path.isEmpty())
        parts.files.openAtStart(path);
    else if (!resumed && !session.preferences().wasWelcomed())
        welcome(parts);
}

} // namespace metro
