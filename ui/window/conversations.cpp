#include "ui/window/conversations.h"
#include "ui/art/portraits.h"
#include "ui/common/portrait.h"

#include "core/progress/free_game.h"
#include "core/text/series_text.h"
#include "ui/dialogs/new_game_dialog.h"
#include "ui/dialogs/players_dialog.h"
#include "ui/window/series_page.h"

#include <QMessageBox>

namespace metro {

namespace {

/// Two names can suggest the same face, so each keeps the one that they were first seated with.
void keepPortraits(TablePlan &plan)
{
    const Players shown = plan.players();
    for (Seat seat = 0; seat < plan.count(); ++seat) {
        if (shown[seat].computer || shown[seat].name.isEmpty() || shown[seat].portrait)
            continue;
        plan.changePerson(seat, [&](Person &person) {
            person.portrait = faceAt(shown, seat) - characterFaceCount;
        });
    }
}

void startChosenGame(const WindowParts &parts, TablePlan &plan, const NewGameDialog &dialog)
{
    Preferences &preferences = parts.session.preferences();
    keepPortraits(plan);
    const Setup setup{plan.confirm(), dialog.variants().rules()};
    const std::optional<std::uint64_t> deal = dialog.variants().dealNumber();
    preferences.setLastSetup(setup);
    if (dialog.game().hasOpenHands() != preferences.isOn(settings::openHands))
        preferences.set(settings::openHands, dialog.game().hasOpenHands());
    if (dialog.series().turnTimer().value != preferences.get(settings::turnTimer))
        preferences.choose(settings::turnTimer, dialog.series().turnTimer().word);
    if (dialog.series().isSeries()) {
        parts.session.series().begin(setup, dialog.series().length(), deal);
    } else {
        parts.session.play(std::make_unique<FreeGame>(
            setup, deal ? std::optional(shuffledDeck(*deal)) : std::nullopt));
    }
}

void sitDown(const WindowParts &parts, bool proposesSeries)
{
    Session &session = parts.session;
    const Setup last = session.preferences().lastSetup();
    TablePlan plan(session.people(), last.players, TablePlan::Stage::BeforeGame);
    NewGameDialog dialog(plan, last.rules, session.preferences(), &parts.window);
    const std::optional<Series> unfinished = session.series().latestUnfinished();
    if (unfinished) {
        const SeriesText text(*unfinished);
        dialog.offerToResume(text.stage(unfinished->finishedGames()) + u'\n' + text.headline());
    }
    if (proposesSeries)
        dialog.proposeSeries();
    session.computers().holdFor(dialog);
    const int answer = dialog.exec();
    if (answer == NewGameDialog::resumesSeries && unfinished)
        parts.pages.open(new SeriesPage(parts, *unfinished));
    else if (answer == QDialog::Accepted && parts.files.mayReplaceGame())
        startChosenGame(parts, plan, dialog);
}

} // namespace

void askForNewGame(const WindowParts &parts)
{
    sitDown(parts, false);
}

void askForPlayers(const WindowParts &parts)
{
    Session &session = parts.session;
    TablePlan plan(session.people(), session.model().players(), TablePlan::Stage::InGame);
    PlayersDialog dialog(plan, session.preferences(), &parts.window);
    session.computers().holdFor(dialog);
    if (dialog.exec() == QDialog::Accepted)
        session.model().setPlayers(plan.confirm());
}

void showSeries(const WindowParts &parts)
{
    SeriesKeeper &keeper = parts.session.series();
    if (const auto series = keeper.current() ? keeper.current() : keeper.latestUnfinished())
        parts.pages.open(new SeriesPage(parts, *series));
    else
        sitDown(parts, true);
}

void playAgain(const WindowParts &parts)
{
    if (parts.session.series().current())
        showSeries(parts);
    else if (parts.files.mayReplaceGame())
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
