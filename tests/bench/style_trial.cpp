#include "core/engine/first_sight.h"
#include "core/engine/ladder.h"
#include "tests/bench/habits.h"
#include "tests/bench/people.h"
#include "tests/bench/trials.h"

#include <cstdio>

namespace metro {

namespace {

MoveChooser strategyFor(const Character &character)
{
    return [character](const SeatView &view, Random &random) {
        return character.choose(view, random);
    };
}

/// The player on a dial, from 0 for the weakest to @p top, that is a match for @p stop.
MoveChooser matchOnDial(Level stop, int top, const std::function<MoveChooser(int)> &playerAt)
{
    int low = 0;
    int high = top;
    while (high - low > top / 100) {
        const int middle = (low + high) / 2;
        (winRate(chooserOf(stop), playerAt(middle), 200) > 0.5 ? low : high) = middle;
    }
    return playerAt(low);
}

/// A player without a style, as near to the strength of @p stop as there is one.
MoveChooser plainTwin(Level stop)
{
    if (eloOf(stop) < 0)
        return randomPlacement;
    if (!searches(stop))
        return matchOnDial(stop, fullCare, [](int care) { return strategyFor({{}, care}); });
    const bool looksAhead = styleOf(stop) == Style::LooksAhead;
    return strategyFor({{}, 0, looksAhead ? SearchPlan{4, 60} : characterOf(stop).plan});
}

} // namespace

void printStyles()
{
    for (const Level stop : allStops) {
        const bool looksAhead = styleOf(stop) == Style::LooksAhead;
        const int games = looksAhead ? 10 : (searches(stop) ? 50 : 200);
        const auto [own, plain] =
            habitsOf(chooserOf(stop), plainTwin(stop), games, benchmarkSeed, looksAhead);
        const StyleStatistic statistic = statisticOf(styleOf(stop));
        std::printf("%-6s %-27s %4.1f a game; its plain twin %4.1f, and wins %2.0f%% of %d games\n",
                    keyOf(stop).data(), statistic.name, own.*statistic.habit,
                    plain.*statistic.habit, plain.winPercent, games);
    }
}

void printSlips()
{
    for (const Level stop :
         {Level::Stop1, Level::Stop2, Level::Stop4, Level::Stop6, Level::Stop8}) {
        const MoveChooser erratic =
            matchOnDial(stop, 100, [](int sound) { return erraticPlayer(100 - sound); });
        const auto both = habitsOf(chooserOf(stop), erratic, 200, benchmarkSeed);
        for (const Habits &habits : both) {
            std::printf("%-8s wins %2.0f%%; tiles that lose up to 1, up to 10 and more points: "
                        "%4.1f %4.1f %4.1f; howlers %.2f a game\n",
                        &habits == both.data() ? keyOf(stop).data() : " erratic", habits.winPercent,
                        habits.losses[0], habits.losses[1], habits.losses[2], habits.howlers);
        }
    }
}

} // namespace metro
