#include "tests/bench/flat_player.h"

#include "core/rules/game_state.h"

#include <bit>

namespace metro {

namespace {

struct Arm {
    Move move;
    double worth = 0;
};

double shareFor(Seat mover, Seat seat, int playerCount)
{
    return seat == mover ? 1.0 : -1.0 / (playerCount - 1);
}

/// Banked points, plus a guess for each running line from its length and its distance to the edge.
double potential(const Position &position, const Move &move)
{
    Board board = position.board();
    board.lay(move.square, move.laidTile());
    const double left = 1 - static_cast<double>(position.tilesLaid()) / tileCount;
    double lead = 0;
    for (const Station station : position.runningLines()) {
        const Line line = board.line(station);
        const Square head = squareOf(board.endOf(departureOf(station)));
        const int ring =
            std::min({rowOf(head), columnOf(head), 7 - rowOf(head), 7 - columnOf(head)});
        const double guess = line.length * (1.15 + 0.15 * ring) + 2 + (2 + 2 * ring) * left;
        lead += shareFor(position.turn(), position.owner(station), position.playerCount())
                * (line.isFinished() ? line.points() : guess);
    }
    return lead;
}

Arm bestByPotential(const SeatView &view)
{
    Arm best{{}, -1e9};
    view.forEachPlacement([&](const Move &move) {
        const double worth = potential(view.position, move);
        if (worth > best.worth)
            best = {move, worth};
    });
    return best;
}

bool prefersToDraw(const SeatView &view)
{
    if (!view.position.canDraw())
        return false;
    const TileCounts unseen = view.unseen();
    const double held = bestByPotential(view).worth;
    double advantage = 0;
    for (int design = 0; design < designCount; ++design) {
        const SeatView other{view.position, Hand(Tile(design)), {}};
        if (unseen[design] > 0)
            advantage += unseen[design] * (bestByPotential(other).worth - held);
    }
    return advantage > 0;
}

double playOutAtRandom(GameState state, const Move &move, Random random)
{
    const Position &position = state.position();
    const Seat mover = position.turn();
    state.play(move);
    while (!position.isOver()) {
        const Hand hand = state.moverView().playable();
        const Tile tile = hand[hand.size() > 1 ? random.below(hand.size()) : 0];
        const int turns = position.rules().rotation ? random.below(sideCount) : 0;
        const SquareSet squares = position.legalSquares(tile, turns);
        if (!squares.empty())
            state.play(Move::place(tile, squares.nth(random.below(squares.size())), turns));
    }
    double lead = 0;
    for (Seat seat = 0; seat < position.playerCount(); ++seat)
        lead += shareFor(mover, seat, position.playerCount()) * position.score(seat);
    return lead;
}

} // namespace

Move potentialMove(const SeatView &view, Random & /*random*/)
{
    return prefersToDraw(view) ? Move::draw() : bestByPotential(view).move;
}

MoveChooser flatPlayer(int playouts)
{
    return [playouts](const SeatView &view, Random &random) {
        if (prefersToDraw(view))
            return Move::draw();
        std::vector<Arm> arms;
        view.forEachPlacement([&](const Move &move) { arms.push_back({move, 0}); });
        const auto rounds = static_cast<int>(std::bit_width(arms.size() - 1));
        while (arms.size() > 1) {
            const int games = std::max(1, playouts / rounds / static_cast<int>(arms.size()));
            for (int game = 0; game < games; ++game) {
                const GameState state = GameState::imagined(view, random);
                const Random shared(random.next());
                for (Arm &arm : arms)
                    arm.worth += playOutAtRandom(state, arm.move, shared);
            }
            std::stable_sort(arms.begin(), arms.end(),
                             [](const Arm &a, const Arm &b) { return a.worth > b.worth; });
            arms.resize((arms.size() + 1) / 2);
        }
        return arms.front().move;
    };
}

} // namespace metro
