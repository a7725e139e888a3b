#include "core/engine/ladder.h"
#include "core/progress/rating.h"
#include "core/rules/game_state.h"
#include "tests/bench/people.h"
#include "tests/bench/trials.h"

#include <cmath>
#include <cstdio>
#include <map>

namespace metro {

namespace {

constexpr int gamesToPlace = 5;

/// The rating of a newcomer who has played whoever was suggested.
Rating placeNewcomer(const MoveChooser &person, bool withLuck, Random random)
{
    std::vector<RatedGame> games;
    while (games.size() < gamesToPlace) {
        const Level opponent = ratingOf(games).opponent;
        const Seat seat = random.below(minPlayers);
        const GameState start(minPlayers, {}, shuffledDeck(random.next()));
        GameState state = start;
        std::vector<Move> moves;
        while (!state.position().isOver()) {
            moves.push_back(state.position().turn() == seat
                                ? person(state.moverView(), random)
                                : chooseMove(state.moverView(), opponent, random.next()));
            state.play(moves.back());
        }
        const int lead = state.position().score(seat) - state.position().score(1 - seat);
        games.push_back({opponent, withLuck ? standingOf(start, moves, seat, opponent)
                                            : Standing{static_cast<double>(lead)}});
    }
    return ratingOf(games);
}

/// A person's true chances against the stops, played when first asked for.
class Chances
{
public:
    explicit Chances(const SimulatedPerson &person)
        : m_person(person)
    {
    }

    bool isFair(Level stop)
    {
        // The top stop is slow to play against, and a fair match for none of these people.
        if (stop == allStops.back())
            return false;
        if (!m_rates.contains(stop)) {
            m_rates[stop] = winRate(m_person.strategy, chooserOf(stop),
                                    m_person.isSlow || searches(stop) ? 100 : 1000);
        }
        return m_rates[stop] >= 0.3 && m_rates[stop] <= 0.7;
    }

    /// By the most even of the matches so far.
    double elo() const
    {
        const auto [stop, rate] = *std::ranges::min_element(
            m_rates, {}, [](const auto &entry) { return std::abs(entry.second - 0.5); });
        return eloOf(stop) + eloGap(rate);
    }

private:
    const SimulatedPerson &m_person;
    std::map<Level, double> m_rates;
};

} // namespace

void printPlacement()
{
    std::uint64_t seed = benchmarkSeed;
    for (const SimulatedPerson &person : simulatedPeople()) {
        const int count = person.isSlow ? 20 : 100;
        Chances chances(person);
        std::printf("%-18s %3d newcomers", person.name.c_str(), count);
        for (const bool withLuck : {false, true}) {
            std::vector<Rating> ratings(count);
            ++seed;
            parallelFor(count, {.threads = coreCount()}, [&](int index) {
                ratings[index] = placeNewcomer(person.strategy, withLuck, Random(seed, index));
            });
            const auto percentOf = [&](const auto &holds) {
                return 100 * static_cast<int>(std::ranges::count_if(ratings, holds)) / count;
            };
            std::printf(
                "  fair %s %3d%%", withLuck ? "with luck taken out" : "by margins alone",
                percentOf([&](const Rating &rating) { return chances.isFair(rating.opponent); }));
            if (!withLuck)
                continue;
            double sum = 0;
            for (const Rating &rating : ratings)
                sum += rating.elo;
            std::printf("  Elo %4.0f, rated %4.0f, within the margin %3d%%\n", chances.elo(),
                        sum / count, percentOf([&](const Rating &rating) {
                            return std::abs(rating.elo - chances.elo()) <= rating.margin;
                        }));
        }
    }
}

} // namespace metro
