#include "core/analysis/sequel.h"

#include "core/rules/game_state.h"

#include <deque>
#include <limits>

namespace metro {

namespace {

constexpr int sequelsImagined = 24;
constexpr int sequelWidth = 8;

struct Sequel {
    std::vector<Move> moves;
    Worth lead = 0;
};

Sequel playOn(GameState state, const Move &first)
{
    const Position &position = state.position();
    const Seating seating = position.seating();
    const Team team = seating.teamOf(position.turn());
    // The sequel includes the mover's next turn, and in a duel the one after that too.
    const int horizon = position.tilesLaid() + 1 + std::max(4, position.playerCount());
    Sequel sequel{{first}};
    state.play(first);
    while (position.tilesLaid() < horizon && !position.isOver()) {
        sequel.moves.push_back(Appraisal(state.moverView()).bestMove(sequelWidth));
        state.play(sequel.moves.back());
    }
    const SeatWorths scores = byTeam(expectedScores(position), seating);
    for (Team rival = 0; rival < seating.teamCount(); ++rival)
        sequel.lead += scores[team] - scores[rival];
    sequel.lead /= seating.rivalCount();
    return sequel;
}

} // namespace

std::vector<Move> sequelOf(const Verdict &verdict, const Move &better)
{
    const Worth expected = verdict.loss - verdict.lossOf(better).value_or(0);
    Random random(verdict.decision.view.position.tilesLaid());
    std::vector<Move> typical;
    Worth nearest = std::numeric_limits<Worth>::max();
    for (int game = 0; game < sequelsImagined; ++game) {
        const GameState state = GameState::imagined(verdict.decision.view, random);
        const Sequel sequel = playOn(state, better);
        const Worth off =
            std::abs(sequel.lead - playOn(state, verdict.decision.move).lead - expected);
        if (off < nearest) {
            nearest = off;
            typical = sequel.moves;
        }
    }
    return typical;
}

Deck deckAllowing(Position start, std::span<const Move> moves)
{
    // The hands hold indexes into the deck. The tile at an index is filled in when a move lays it.
    std::array<std::deque<int>, maxPlayers> hands;
    int top = 0;
    for (; top < start.playerCount() * start.rules().handSize; ++top)
        hands[top % start.playerCount()].push_back(top);

    Deck deck{};
    IndexSet filled;
    for (const Move &move : moves) {
        std::deque<int> &hand = hands[start.turn()];
        if (move.isDraw) {
            hand.push_front(top++);
        } else {
            deck[hand.front()] = move.tile;
            filled.insert(hand.front());
            hand.pop_front();
            if (!start.hasDrawn() && start.pileSize() > 0)
                hand.push_back(top++);
        }
        start.play(move);
    }

    TileCounts left = start.unlaidTiles();
    for (int place = 0, design = 0; place < tileCount; ++place) {
        if (filled.contains(place))
            continue;
        while (left[design] == 0)
            ++design;
        --left[design];
        deck[place] = Tile(design);
    }
    return deck;
}

} // namespace metro
