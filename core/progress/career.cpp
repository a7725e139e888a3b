#include "core/progress/career.h"

namespace metro {

void Career::add(const Career &more)
{
    games += more.games;
    wins += more.wins;
    bestScore = std::max(bestScore, more.bestScore);
    longestLine = std::max(longestLine, more.longestLine);
}

std::vector<Record> recordsIn(const Game &game, const QHash<QString, Career> &earlier)
{
    std::vector<Record> records;
    if (!game.counts().record || game.isOnlyLookedAt || game.save.events.resigned() != nobody)
        return records;
    const Players &players = game.save.setup.players;
    std::vector<SeatResult> earned = game.results;
    for (Seat seat = 0; seat < std::ssize(earned); ++seat) {
        earned[seat].score -= players[seat].headStart;
        if (game.save.events.helped().contains(seat))
            earned[seat] = {};
    }
    const auto look = [&](Record::Kind kind, int SeatResult::*figure, int Career::*best) {
        int ofTheHouse = 0;
        for (const Career &career : earlier)
            ofTheHouse = std::max(ofTheHouse, career.*best);
        int atThisTable = 0;
        for (Seat seat = 0; seat < std::ssize(game.results); ++seat) {
            if (!players[seat].person.isEmpty())
                atThisTable = std::max(atThisTable, earned[seat].*figure);
        }
        for (Seat seat = 0; seat < std::ssize(game.results); ++seat) {
            const int now = earned[seat].*figure;
            const auto career = earlier.constFind(players[seat].person);
            if (career != earlier.constEnd() && now > (*career).*best)
                records.push_back({kind, seat, now,
                                   earlier.size() > 1 && now > ofTheHouse && now == atThisTable});
        }
    };
    look(Record::Kind::Line, &SeatResult::longestLine, &Career::longestLine);
    look(Record::Kind::Score, &SeatResult::score, &Career::bestScore);
    std::ranges::stable_sort(records, std::greater(), &Record::isOfTheHouse);
    return records;
}

} // namespace metro
