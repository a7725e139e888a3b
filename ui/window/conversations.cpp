#include "ui/window/conversations.h"

#include "core/progress/free_game.h"
#include "ui/dialogs/new_game_dialog.h"
#include "ui/dialogs/players_dialog.h"

#include <QMessageBox>

namespace metro {

void askForNewGame(const WindowParts &parts)
{
    Preferences &preferences = parts.session.preferences();
    const People &people = parts.session.people();
    const Setup last = preferences.lastSetup();
    NewGameDialog dialog({people.seated(last.players), last.rules}, &parts.window);
    parts.session.computers().holdFor(dialog);
    if (dialog.exec() != QDialog::Accepted)
        return;
    std::optional<Deck> deck;
    if (const std::optional<std::uint64_t> number = dialog.dealNumber())
        deck = shuffledDeck(*number);
    const Setup setup{people.seated(dialog.setup().players), dialog.setup().rules};
    if (parts.play(std::make_unique<FreeGame>(setup, deck)))
        preferences.setLastSetup(setup);
}

void askForPlayers(const WindowParts &parts)
{
    PlayersDialog dialog(parts.session.model().players(), &parts.window);
    parts.session.computers().holdFor(dialog);
    if (dialog.exec() == QDialog::Accepted)
        parts.session.model().setPlayers(parts.session.people().seated(dialog.players()));
}

void playAgain(const WindowParts &parts)
{
    if (parts.files.mayReplaceGame())
        parts.session.playAgain();
}

void showAbout(const WindowParts &parts)
{
    QMessageBox::about(
        &parts.window, Actions::tr("About Metro"),
        QStringLiteral("<h3>Metro %1</h3><p>%2</p><p>%3</p>")
            .arg(QCoreApplication::applicationVersion(),
                 Actions::tr(
                     "An unofficial edition of Dirk Henn’s board game, with its own artwork."),
                 Actions::tr("The program is free software under the MIT licence.")));
}

} // namespace metro
