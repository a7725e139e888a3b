#include "ui/window/conversations.h"

#include "core/text/series_text.h"
#include "ui/dialogs/new_game_dialog.h"
#include "ui/dialogs/players_dialog.h"

#include "core/progress/ways_to_play.h"
#include "core/storage/library/series.h"
#include "ui/album/people_dialogs.h"
#include "ui/settings/settings_page.h"
#include "ui/window/series.h"
#include <QMessageBox>

namespace metro {

namespace {

void startChosenGame(const WindowParts &parts, TablePlan &plan, const TableChoices &choices)
{
    Preferences &preferences = parts.session.preferences();
    const Setup setup{plan.confirm(), choices.rules(), choices.isShort()};
    const std::optional<std::uint64_t> deal = choices.dealNumber();
    preferences.setLastSetup(setup);
    if (choices.hasOpenHands() != preferences.isOn(settings::openHands))
        preferences.set(settings::openHands, choices.hasOpenHands());
    if (choices.isSeries()) {
        parts.session.beginSeries(setup, choices.seriesLength(), deal);
    } else {
        parts.session.play(
            freeGame(setup, deal ? std::optional(shuffledDeck(*deal)) : std::nullopt));
    }
}

} // namespace

void askForNewGame(const WindowParts &parts)
{
    Session &session = parts.session;
    session.people().readCompanies();
    const Setup last = session.lastSetup();
    TablePlan plan(session.people(), last.players, TablePlan::Stage::BeforeGame);
    NewGameDialog dialog(plan, last, session.preferences(), &parts.window);
    const std::optional<Series> unfinished =
        session.library().askOrEmpty(library::latestOpenSeries);
    if (unfinished) {
        const SeriesText text(*unfinished);
        dialog.offerToResume(text.stage(unfinished->finishedGames()) + u'\n' + text.headline());
    }
    session.computers().holdFor(dialog);
    const int answer = dialog.exec();
    if (answer == NewGameDialog::resumesSeries && unfinished)
        parts.pages.open(seriesPage(parts, *unfinished));
    else if (answer == QDialog::Accepted && parts.files.mayReplaceGame())
        startChosenGame(parts, plan, dialog.choices());
}

void askForPlayers(const WindowParts &parts)
{
    Session &session = parts.session;
    TablePlan plan(session.people(), session.model().players(), TablePlan::Stage::InGame);
    // A game that counts belongs to those who began it.
    PlayersDialog dialog(plan, session.preferences(), !session.model().counts().resultStands,
                         &parts.window);
    session.computers().holdFor(dialog);
    const QString game = session.model().saved().id;
    const auto mayRename = [&](Seat seat) {
        return PeopleDialogs::mayRename(&parts.window, session.people(),
                                        plan.players()[seat].person, plan.nameAt(seat));
    };
    bool isAgreed = false;
    while (!isAgreed && dialog.exec() == QDialog::Accepted) {
        isAgreed = true;
        for (const Seat seat : plan.renamed())
            isAgreed = isAgreed && mayRename(seat);
    }
    if (!isAgreed)
        return;
    // Another window may have taken the game off the table meanwhile.
    if (const Players players = plan.confirm(); game == session.model().saved().id)
        session.model().setPlayers(players);
}

void showSettings(const WindowParts &parts)
{
    if (qobject_cast<SettingsPage *>(parts.pages.currentWidget()))
        return;
    // At the table it is most likely the person to move who wants something changed.
    Session &session = parts.session;
    QString person = session.model().players()[session.model().position().turn()].person;
    if (!parts.pages.showsGame() || session.library().household().find(person) == nullptr)
        person = session.people().current().person.id;
    parts.pages.push(new SettingsPage(session.preferences(), session.people(), person,
                                      parts.actions[Action::FullScreen]));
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
