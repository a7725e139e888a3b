#include "core/progress/company.h"

#include "core/analysis/head_start.h"
#include "core/game/plain_text.h"

namespace metro {

namespace {

QStringList keyOfCompany(const Players &players)
{
    QStringList members = Company::membersOf(players);
    members.sort();
    return members;
}

/// What the ratings expect of each seat, from the best at 0 downwards. Somebody without a rating
/// gets nothing for being unknown, so they stand with the best.
std::vector<double> pointsByRating(const std::vector<std::optional<int>> &elos, SeatSet rated)
{
    std::vector<int> known;
    for (const Seat seat : rated)
        known.push_back(*elos[seat]);
    const std::vector<double> deficits = expectedDeficits(known, static_cast<int>(elos.size()));
    std::vector<double> points(elos.size());
    auto deficit = deficits.begin();
    for (const Seat seat : rated)
        points[seat] = -*deficit++;
    return points;
}

/// Only the gap between the teams needs closing. Within one, the weaker get more of it.
std::vector<int> pointsThatLevel(const Seating &seating, const std::vector<double> &expected)
{
    const double best = std::ranges::max(expected);
    std::vector<double> deficits(seating.teamCount());
    for (const Seat seat : seating.seats())
        deficits[seating.teamOf(seat)] += best - expected[seat];
    const double least = std::ranges::min(deficits);
    std::vector<int> points;
    for (const Seat seat : seating.seats()) {
        const double deficit = deficits[seating.teamOf(seat)];
        const double share = deficit > 0 ? 1 - least / deficit : 0;
        points.push_back(std::min(qRound(share * (best - expected[seat])), maxHeadStart));
    }
    return points;
}

} // namespace

QStringList Company::membersOf(const Players &players)
{
    QStringList members;
    for (const Player &player : players) {
        QString member = player.computer ? toQString(keyOf(*player.computer)) : player.person;
        // Guests are told apart by their order.
        while (members.contains(member))
            member += u'+';
        members << member;
    }
    return members;
}

std::vector<Company> Company::allIn(const std::vector<Game> &games)
{
    std::vector<Company> companies;
    QHash<QStringList, std::size_t> indexes;
    for (const Game &game : games) {
        const Players &players = game.save.setup.players;
        const QStringList key = keyOfCompany(players);
        if (!indexes.contains(key)) {
            indexes.insert(key, companies.size());
            companies.push_back({players});
        }
        Company &company = companies[indexes[key]];
        if (!game.isFinished() || !game.counts().record || game.save.events.resigned() != nobody
            || company.games == mostGames)
            continue;
        ++company.games;
        const QStringList members = membersOf(players);
        for (Seat seat = 0; seat < members.size(); ++seat)
            company.earned[members[seat]] += game.results[seat].score - players[seat].headStart;
    }
    return companies;
}

HeadStarts HeadStarts::suggestedFor(const Players &players,
                                    const std::vector<std::optional<int>> &elos,
                                    const std::vector<Company> &companies)
{
    const Seating seating = Setup{players, {}}.seating();
    HeadStarts suggestion;
    for (const Seat seat : seating.seats()) {
        if (elos[seat])
            suggestion.rated.insert(seat);
    }
    std::vector<double> expected = pointsByRating(elos, suggestion.rated);

    const auto company = std::ranges::find(
        companies, keyOfCompany(players), [](const Company &c) { return keyOfCompany(c.players); });
    if (company != companies.end()) {
        // One game is mostly luck, so what was expected before it counts as some games too.
        const double priorGames = suggestion.rated == seating.seats() ? 2 : 0.5;
        const QStringList members = Company::membersOf(players);
        suggestion.games = company->games;
        for (const Seat seat : seating.seats()) {
            expected[seat] = (priorGames * expected[seat] + company->earned.value(members[seat]))
                             / (priorGames + company->games);
        }
    }
    suggestion.points = pointsThatLevel(seating, expected);
    return suggestion;
}

} // namespace metro
