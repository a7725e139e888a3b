#include "core/progress/standings.h"

#include "core/game/plain_text.h"

#include <set>

namespace metro {

namespace {

/// What the player in @p seat is known by from game to game.
QString keyAt(const Players &players, Seat seat)
{
    const Player &player = players[seat];
    if (!player.person.isEmpty())
        return player.person;
    QString key =
        player.name + u'\n' + (player.computer ? toQString(keyOf(*player.computer)) : QString());
    // Erased people have no name, and two computers may have the same.
    if (player.name.isEmpty() || std::ranges::count(players, player.name, &Player::name) > 1)
        key += QString::number(static_cast<int>(Setup{players, {}}.seating().colourOf(seat)));
    return key;
}

/// Who plays with whom, in whatever seats.
std::set<std::set<QString>> sidesIn(const Setup &setup)
{
    const Seating seating = setup.seating();
    std::vector<std::set<QString>> sides(seating.teamCount());
    for (const Seat seat : seating.seats())
        sides[seating.teamOf(seat)].insert(keyAt(setup.players, seat));
    return {sides.begin(), sides.end()};
}

int placePointsOf(const Game &game, Seat seat)
{
    const Seating seating = game.save.setup.seating();
    std::vector<int> scores(seating.teamCount());
    for (const Seat other : seating.seats())
        scores[seating.teamOf(other)] += game.results[other].score;
    const int own = scores[seating.teamOf(seat)];
    const auto beaten = std::ranges::count_if(scores, [own](int score) { return score < own; });
    const auto tied = std::ranges::count(scores, own) - 1;
    return qRound(Standings::fullPlacePoints * static_cast<double>(2 * beaten + tied)
                  / (2 * seating.rivalCount()));
}

std::vector<Standings::Entrant> entrantsIn(const Series &series)
{
    std::vector<Standings::Entrant> entrants;
    if (series.games.empty()) {
        for (const Player &player : series.setup.players)
            entrants.push_back({player});
    }
    QStringList keys;
    for (int round = 0; const Game &game : series.games) {
        const Players &players = game.save.setup.players;
        for (Seat seat = 0; seat < std::ssize(players); ++seat) {
            const QString key = keyAt(players, seat);
            if (!keys.contains(key)) {
                keys << key;
                entrants.emplace_back().results.resize(series.games.size());
            }
            Standings::Entrant &entrant = entrants[keys.indexOf(key)];
            entrant.player = players[seat];
            entrant.player.colour = game.save.setup.seating().colourOf(seat);
            entrant.results[round] = {seat, game.results[seat].score, players[seat].headStart,
                                      placePointsOf(game, seat), game.results[seat].won};
        }
        ++round;
    }
    return entrants;
}

} // namespace

int Standings::Entrant::sumOf(int Result::*part) const
{
    int sum = 0;
    for (const std::optional<Result> &result : results)
        sum += result ? (*result).*part : 0;
    return sum;
}

int Standings::Entrant::wins() const
{
    return static_cast<int>(std::ranges::count_if(
        results, [](const std::optional<Result> &result) { return result && result->won; }));
}

Standings Standings::of(const Series &series)
{
    Standings standings{entrantsIn(series)};
    std::vector<Entrant> &entrants = standings.entrants;
    const Setup &first = series.games.empty() ? series.setup : series.games.front().save.setup;
    standings.isByPlacePoints = std::ranges::any_of(
        series.games, [&](const Game &game) { return sidesIn(game.save.setup) != sidesIn(first); });
    if (!standings.isByPlacePoints)
        standings.teamSize = first.seating().playerCount() / first.seating().teamCount();

    for (Entrant &entrant : entrants) {
        if (standings.isByPlacePoints) {
            entrant.player.team.reset();
            const auto missed = static_cast<int>(
                std::ranges::count(entrant.results, false, &std::optional<Result>::has_value));
            entrant.figure = entrant.sumOf(&Result::placePoints) + missed * averagePlacePoints;
            continue;
        }
        for (const Entrant &other : entrants) {
            if (&other == &entrant
                || (entrant.player.team && other.player.team == entrant.player.team))
                entrant.figure += other.sumOf(&Result::score);
        }
    }
    // Wins break a tie on place points, some of which are given for being away.
    const auto rankOf = [&](const Entrant &entrant) {
        return std::pair(-entrant.figure, standings.isByPlacePoints ? -entrant.wins() : 0);
    };
    std::ranges::stable_sort(entrants, {}, [&](const Entrant &entrant) {
        return std::pair(rankOf(entrant), entrant.player.team);
    });
    for (int index = 1; index < std::ssize(entrants); ++index) {
        const Entrant &ahead = entrants[index - 1];
        entrants[index].place =
            rankOf(entrants[index]) == rankOf(ahead) ? ahead.place : index / standings.teamSize + 1;
    }
    return standings;
}

Players Standings::players() const
{
    Players all;
    for (const Entrant &entrant : entrants)
        all.push_back(entrant.player);
    return all;
}

} // namespace metro
