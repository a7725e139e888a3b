#include "core/engine/opening.h"

#include "core/engine/board_network.h"
#include "core/engine/parallel.h"
#include "core/rules/route.h"

#include <numeric>

namespace metro {

namespace {

/// The last so many tiles of an opening even it out.
constexpr int balancingTiles = 9;
/// A line of this length is worth a fight.
constexpr int prizeLength = 5;

int appealOf(const Position &position, const Move &move)
{
    constexpr int longEnough = 9;
    int appeal = 0;
    for (const LineChange &change : lineChanges(position, move)) {
        if (change.after.isFinished())
            appeal -= 6 + 2 * change.after.points();
        else if (change.after.length <= longEnough)
            appeal += change.after.length + (outerRing.contains(change.waitsAt) ? 0 : 2);
    }
    return appeal;
}

/// The best comes first.
template <typename Merit>
std::vector<RatedMove> placementsBy(const GameState &state, Merit merit)
{
    std::vector<RatedMove> rated;
    state.moverView().forEachPlacement([&](const Move &move) {
        rated.push_back({move, merit(move)});
    });
    std::ranges::stable_sort(rated, std::greater(), &RatedMove::worth);
    return rated;
}

/// How far each side's expected score is from the mean of all.
SeatWorths marginsIn(const Position &position)
{
    const int teams = position.seating().teamCount();
    SeatWorths margins = teamScoresAfterOpening(position);
    const Worth mean = std::reduce(margins.begin(), margins.begin() + teams) / teams;
    for (Team team = 0; team < maxPlayers; ++team)
        margins[team] = team < teams ? std::abs(margins[team] - mean) : 0;
    return margins;
}

/// With more sides, a point makes less difference to a chance of winning.
bool isFair(const Position &position)
{
    return std::ranges::max(marginsIn(position)) <= position.seating().teamCount() * onePoint / 4;
}

bool hasPrizes(const Position &position)
{
    IndexSet teams;
    for (const Station station : position.runningLines()) {
        if (position.board().line(station).length >= prizeLength)
            teams.insert(position.seating().teamOf(position.owner(station)));
    }
    return teams.size() >= 2;
}

/// Adds so many @p tiles to @p moves. Returns false, and adds none, unless that makes the game
/// fair.
bool balance(const GameState &state, int tiles, std::vector<Move> &moves)
{
    if (tiles == 0)
        return hasPrizes(state.position()) && isFair(state.position());
    const std::vector<RatedMove> rated = placementsBy(state, [&](const Move &move) {
        Position after = state.position();
        after.play(move);
        if (!hasPrizes(after))
            return std::numeric_limits<Worth>::min();
        const SeatWorths margins = marginsIn(after);
        return appealOf(state.position(), move) * (tiles - 1)
               - std::reduce(margins.begin(), margins.end());
    });
    // Only near the end is a second choice cheap enough to try.
    const std::size_t choices = tiles == 2 || tiles == 3 ? 3 : 1;
    for (const RatedMove &choice : std::span(rated).first(std::min(choices, rated.size()))) {
        GameState next = state;
        next.play(moves.emplace_back(choice.move));
        if (balance(next, tiles - 1, moves))
            return true;
        moves.pop_back();
    }
    return false;
}

/// Empty if it did not come out fair.
std::vector<Move> attemptOpening(const GameState &start, int tiles, Random random)
{
    GameState state = start;
    std::vector<Move> moves;
    while (!hasPrizes(state.position())) {
        state = start;
        moves = beginBoard(state, tiles - balancingTiles, random);
    }
    return balance(state, balancingTiles, moves) ? moves : std::vector<Move>();
}

} // namespace

SeatWorths teamScoresAfterOpening(const Position &position)
{
    // Among so many long lines the network overrates having the first move, as games show.
    const Worth overrated = position.seating().teamCount() > 2 ? 12 * onePoint / 10 : onePoint / 2;
    SeatWorths scores = BoardNetwork::trained().scores(position);
    scores[0] -= overrated;
    return byTeam(scores, position.seating());
}

std::vector<Move> beginBoard(GameState &state, int tiles, Random &random, SquareSet site)
{
    constexpr int whim = 9;
    constexpr int trespass = 1000;
    const auto merit = [&](const Move &move) {
        return appealOf(state.position(), move) + random.below(whim)
               - (site.contains(move.square) ? trespass : 0);
    };
    std::vector<Move> moves;
    while (state.position().tilesLaid() < tiles)
        state.play(moves.emplace_back(placementsBy(state, merit).front().move));
    return moves;
}

std::vector<Move> fairOpening(Seating seating, const Rules &rules, const Deck &deck, int threads)
{
    const int tiles = seating.playerCount() == 5 ? 25 : 24;
    for (const Seat seat : seating.seats())
        seating.setHeadStart(seat, 0);
    std::uint64_t seed = 0;
    for (const Tile tile : deck)
        seed = Random(seed, tile.design()).next();

    // The first attempt that succeeds is taken, however many threads try.
    for (int first = 0;; first += threads) {
        std::vector<std::vector<Move>> attempts(threads);
        parallelFor(threads, {threads}, [&](int index) {
            attempts[index] =
                attemptOpening({seating, rules, deck}, tiles, Random(seed, first + index));
        });
        for (const std::vector<Move> &moves : attempts) {
            if (!moves.empty())
                return moves;
        }
    }
}

} // namespace metro
