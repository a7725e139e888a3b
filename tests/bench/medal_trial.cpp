#include "core/engine/parallel.h"
#include "core/progress/daily_deal.h"
#include "tests/bench/trials.h"

#include <cstdio>

namespace metro {

void printMedals()
{
    constexpr int weeks = 20;
    constexpr int triesPerDeal = 10;
    const MoveChooser atRandom = [](const SeatView &view, Random &random) {
        std::vector<Move> moves = view.legalMoves();
        std::erase_if(moves, [](const Move &move) { return move.isDraw; });
        return moves[random.below(static_cast<int>(moves.size()))];
    };
    const std::array players{atRandom, chooserOf(Level::Stop4)};
    std::array<int, 2> sums{};
    for (int weekday = 0; weekday < 7; ++weekday) {
        std::array<int, 2> medals{};
        for (int week = 0; week < weeks; ++week) {
            const QDate day = QDate(2027, 1, 4).addDays(7 * week + weekday);
            const int bronze = DailyDeal::goalsOn(day, {coreCount()}).front();
            for (std::size_t player = 0; player < players.size(); ++player) {
                for (int attempt = 0; attempt < triesPerDeal; ++attempt)
                    medals[player] +=
                        DailyDeal::scoreOf(players[player], day, benchmarkSeed + attempt) >= bronze
                            ? 1
                            : 0;
            }
        }
        std::printf("day %d of the week: random earns a medal in %.0f%%, stop4 in %.0f%%\n",
                    weekday + 1, 100.0 * medals[0] / (weeks * triesPerDeal),
                    100.0 * medals[1] / (weeks * triesPerDeal));
        sums[0] += medals[0];
        sums[1] += medals[1];
    }
    constexpr int tries = 7 * weeks * triesPerDeal;
    std::printf("all %d tries: random %.1f%%, stop4 %.1f%%\n", tries, 100.0 * sums[0] / tries,
                100.0 * sums[1] / tries);
}

} // namespace metro
