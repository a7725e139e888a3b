#include "core/text/game_text.h"

#include "core/text/narrator.h"
#include "core/text/series_text.h"

#include <QLocale>
#include <QMap>

using namespace Qt::StringLiterals;

namespace metro {

QString GameText::origin(const Origin &origin)
{
    switch (origin.kind) {
    case Origin::Kind::Ladder: return tr("Rated duel");
    case Origin::Kind::Daily:
        return tr("The deal of %1").arg(QLocale().toString(origin.day(), u"d MMMM"));
    case Origin::Kind::Series: return tr("Game %1 of a series").arg(origin.round() + 1);
    case Origin::Kind::File: return tr("Game from a file");
    case Origin::Kind::Free:
    case Origin::Kind::Job: break;
    }
    return tr("Free game");
}

QString GameText::stake(const Game &game)
{
    const WhatCounts counts = game.counts();
    if (counts.rating == Rated::Fully)
        return tr("Counts for your rating");
    if (counts.rating != Rated::Never)
        return game.save.events.resigned() == nobody ? tr("With help: only a loss counts")
                                                     : tr("Counts as a loss");
    if (counts.medal)
        return tr("Counts for a medal");
    if (game.origin.kind == Origin::Kind::Daily)
        return game.origin.isReplay() ? tr("Second try: no medal") : tr("With help: no medal");
    return game.origin.kind == Origin::Kind::Series ? tr("Counts for the series")
                                                    : tr("Just for fun");
}

QString GameText::caption(const Game &game, const std::optional<Series> &series)
{
    QString kind = origin(game.origin);
    if (const std::optional<Duel> duel = game.save.duel();
        duel && game.origin.kind == Origin::Kind::Ladder)
        kind = tr("Duel with %1").arg(Narrator::nameOf({{}, duel->opponent}, 1 - duel->seat));
    else if (series)
        kind = SeriesText(*series).stage(game.origin.round());
    return QStringList{kind, Narrator::variants(game.save.setup.rules), stake(game)}.join(u" · "_s);
}

QString GameText::scores(const Game &game)
{
    const Players &players = game.save.setup.players;
    const Narrator narrator(players);
    const std::vector<SeatResult> results = game.resultsSoFar();
    QStringList scores;
    QMap<Team, int> teams;
    for (Seat seat = 0; const Player &player : players) {
        const QString name =
            player.computer
                ? u"%1 (%2)"_s.arg(narrator.name(seat), Narrator::levelName(*player.computer))
                : narrator.name(seat);
        scores << tr("%1: %2").arg(name, QLocale().toString(results[seat].score));
        if (player.team)
            teams[*player.team] += results[seat].score;
        ++seat;
    }
    for (const auto &[team, score] : teams.asKeyValueRange())
        scores << tr("%1: %2").arg(Narrator::teamName(team), QLocale().toString(score));
    return scores.join(u" · "_s);
}

QString GameText::helpQuestion(Event kind, const Origin &origin)
{
    QString question;
    switch (kind) {
    case Event::TakeBack: question = tr("Go back to an earlier move? That counts as help."); break;
    case Event::Forecast:
        question = tr("Show the forecast in this game? That counts as help.");
        break;
    case Event::Coach: question = tr("Play this game with your coach? That counts as help."); break;
    case Event::Review:
        question = tr("Review the game before it is over? That counts as help.");
        break;
    case Event::ChangedSeat: question = tr("Change who is playing? That counts as help."); break;
    default: question = tr("Take a hint? That counts as help."); break;
    }
    return question + u"\n\n"_s
           + (origin.kind == Origin::Kind::Daily
                  ? tr("With help, this deal earns no medal. It still counts for your streak.")
                  : tr("With help, a win earns no stars and does not raise your rating. A loss "
                       "still counts."));
}

QString GameText::helpAnswer(Event kind)
{
    switch (kind) {
    case Event::TakeBack: return tr("&Take the Move Back");
    case Event::Forecast: return tr("&Show the Forecast");
    case Event::Coach: return tr("&With the Coach");
    case Event::Review: return tr("&Review the Game");
    case Event::ChangedSeat: return tr("Change the &Players");
    default: return tr("&Take a Hint");
    }
}

} // namespace metro
