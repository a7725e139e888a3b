#include "core/engine/match.h"

#include "core/engine/opening.h"

#include <cmath>
#include <mutex>

namespace metro {

namespace {

/// The value of one win. It divides evenly among any number of winners, so totals are exact in
/// whatever order the games end.
constexpr int wholeWin = 60;

/// Sums by deal, since the games of one deal are not independent.
class Tally
{
public:
    void addDeal(double sum, double games)
    {
        m_deals += 1;
        m_sum += sum;
        m_games += games;
        m_sumSquares += sum * sum;
        m_products += sum * games;
        m_gameSquares += games * games;
    }

    double sum() const { return m_sum; }

    Estimate estimate(double unit) const
    {
        const double mean = m_sum / std::max(m_games, 1.0);
        if (m_deals < 2)
            return {mean / unit, std::nan("")};
        const double spread = m_sumSquares - 2 * mean * m_products + mean * mean * m_gameSquares;
        const double error = std::sqrt(std::max(spread, 0.0) * m_deals / (m_deals - 1)) / m_games;
        return {mean / unit, 1.96 * error / unit};
    }

private:
    double m_deals = 0;
    double m_sum = 0;
    double m_games = 0;
    double m_sumSquares = 0;
    double m_products = 0;
    double m_gameSquares = 0;
};

Position playGame(const MatchPlan &plan, PlayedGame &game)
{
    const auto players = static_cast<int>(plan.entrants.size());
    for (Seat seat = 0; seat < players; ++seat)
        game.entrants[seat] = (seat + game.number) % players;
    game.moves.clear();

    GameState state(players, plan.rules, game.deck);
    for (const Move &move : game.opening)
        state.play(move);
    Random random(~plan.seed, game.number);
    while (!state.position().isOver()) {
        const MoveChooser &strategy = plan.entrants[game.entrants[state.position().turn()]];
        const Move move = strategy(state.moverView(), random);
        state.play(move);
        game.moves.push_back(move);
    }
    return state.position();
}

} // namespace

MoveChooser chooserOf(Level level)
{
    return [level](const SeatView &view, Random &random) {
        return chooseMove(view, level, random.next());
    };
}

std::vector<EntrantResult> playMatch(const MatchPlan &plan,
                                     const std::function<bool(const PlayedGame &)> &onGame)
{
    const auto players = static_cast<int>(plan.entrants.size());
    std::array<Tally, maxPlayers> wins;
    std::array<Tally, maxPlayers> scores;
    std::mutex mutex;
    std::atomic<bool> stopped = false;

    const Effort effort{plan.threads, [&] { return stopped.load(); }};
    parallelFor((plan.games + players - 1) / players, effort, [&](int deal) {
        PlayedGame game;
        game.deck = shuffledDeck(Random(plan.seed, deal).next());
        if (plan.isShort)
            game.opening = fairOpening(players, plan.rules, game.deck);
        game.moves.reserve(std::size_t{2} * tileCount);
        const int games = std::min(players, plan.games - deal * players);
        std::array<int, maxPlayers> dealWins{};
        std::array<int, maxPlayers> dealScores{};
        for (int round = 0; round < games; ++round) {
            game.number = deal * players + round;
            const Position result = playGame(plan, game);
            const SeatSet winners = result.winners();
            for (const Seat seat : winners)
                dealWins[game.entrants[seat]] += wholeWin / winners.size();
            for (Seat seat = 0; seat < players; ++seat)
                dealScores[game.entrants[seat]] += result.score(seat);
            const std::lock_guard lock(mutex);
            stopped = stopped || (onGame && !onGame(game));
        }
        const std::lock_guard lock(mutex);
        for (int entrant = 0; entrant < players; ++entrant) {
            wins[entrant].addDeal(dealWins[entrant], games);
            scores[entrant].addDeal(dealScores[entrant], games);
        }
    });

    std::vector<EntrantResult> results;
    results.reserve(players);
    for (int entrant = 0; entrant < players; ++entrant) {
        results.push_back({wins[entrant].sum() / wholeWin, wins[entrant].estimate(wholeWin),
                           scores[entrant].estimate(1)});
    }
    return results;
}

} // namespace metro
