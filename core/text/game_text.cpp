#include "core/text/game_text.h"

#include "core/text/job_text.h"
#include "core/text/narrator.h"
#include "core/text/rating_text.h"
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
    case Origin::Kind::Job: return JobText::works();
    case Origin::Kind::Free: break;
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
    if (game.save.job)
        return QStringList{JobText::works(), JobText(*game.save.job).title(),
                           Narrator::variantsOf(game.save.setup)}
            .join(u" · "_s);
    QString kind =
        game.origin.kind == Origin::Kind::Ladder ? name(game, nullptr) : origin(game.origin);
    if (series)
        kind = SeriesText(*series).stage(game.origin.round());
    return QStringList{kind, Narrator::variantsOf(game.save.setup), stake(game)}.join(u" · "_s);
}

QString GameText::name(const Game &game, const Series *series, int mostNames)
{
    if (game.save.job)
        return JobText::works() + u" · "_s + JobText(*game.save.job).title();
    if (series != nullptr && series->isOver())
        return tr("A series of %n game(s)", nullptr, series->finishedGames());
    if (series != nullptr)
        return SeriesText(*series).placeOf(series->finishedGames());
    const Origin::Kind kind = game.origin.kind;
    if (const std::optional<Duel> duel = game.save.duel(); duel && kind == Origin::Kind::Ladder)
        return tr("Duel with %1").arg(Narrator::nameOf({{}, duel->opponent}, 1 - duel->seat));
    if (kind != Origin::Kind::Free && kind != Origin::Kind::File && kind != Origin::Kind::Ladder)
        return origin(game.origin);
    const Narrator narrator(game.save.setup.players);
    const int count = static_cast<int>(game.save.setup.players.size());
    return count > mostNames ? tr("%1 and %n other(s)", nullptr, count - 1).arg(narrator.name(0))
                             : narrator.everybody();
}

QString GameText::outcome(const Game &game, const Series *series, const QString &person)
{
    if (series != nullptr && !series->games.empty())
        return SeriesText(*series).headline();
    if (const std::optional<Job> &job = game.save.job) {
        const Position position = game.shown().stateAtCursor().position();
        return game.isFinished()
                   ? RatingText::stars(job->starsOn(position.board()))
                   : tr("%n tile(s) to lay", nullptr, tileCount - position.tilesLaid());
    }
    const Players &players = game.save.setup.players;
    const Narrator narrator(players);
    const auto you =
        static_cast<Seat>(std::ranges::find(players, person, &Player::person) - players.begin());
    const bool isSeated = !person.isEmpty() && you < std::ssize(players);
    if (!game.isFinished()) {
        const Position position = game.save.stateAtCursor().position();
        return tr("%1, tile %2")
            .arg(isSeated && position.turn() == you ? tr("Your turn") : narrator.headline(position),
                 QString::number(position.tilesLaid() + 1));
    }
    if (const Seat resigned = game.save.events.resigned(); resigned != nobody)
        return tr("%1 resigned").arg(narrator.name(resigned));
    if (isSeated && players.size() == minPlayers && game.results[0].won != game.results[1].won)
        return (game.results[you].won ? tr("Won, %1 to %2") : tr("Lost, %1 to %2"))
            .arg(game.results[you].score)
            .arg(game.results[1 - you].score);
    SeatSet winners;
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        if (game.results[seat].won)
            winners.insert(seat);
    }
    return winners.size() == 1 ? tr("%1 won with %2")
                                     .arg(narrator.names(winners),
                                          QString::number(game.results[winners.first()].score))
                               : tr("%1 won").arg(narrator.names(winners));
}

QString GameText::scores(const Game &game)
{
    if (const std::optional<Job> &job = game.save.job) {
        const SavedGame save = game.shown();
        return tr("%1: %2").arg(
            Narrator(save.setup.crew).everybody(),
            JobText(*job).amount(job->goal.valueOn(save.stateAtCursor().position().board())));
    }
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
