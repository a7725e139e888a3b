#include "core/engine/rollout.h"

#include "core/engine/board_network.h"
#include "core/engine/candidates.h"
#include "core/rules/game_state.h"

namespace metro {

namespace {

/// A drawn tile decides the draw's worth, so it is laid with more care than later ones.
constexpr int drawnTileChoices = 4;
/// Appraisal::hastyDrawGain() underrates a draw in a duel by about this much, because the placement
/// that looks best at a glance is not always the best.
constexpr Worth gainBeyondGlance = 6 * onePoint / 5;
/// With this few tiles beyond the horizon, an imagined game goes on to the true result.
constexpr int lastTiles = 3;

enum Question : std::uint8_t { Lead, Turn, DrawGain };

} // namespace

Rollouts::Rollouts(const Position &start, Aim aim, int solvedTiles, int games)
    : m_seat(start.turn())
    , m_taken(start.board().occupied())
    , m_memo(256 + 12 * games)
    // Tiles that may be turned have four times the moves.
    , m_solvedTiles(solvedTiles - (start.rules().rotation ? 2 : 0))
{
    // Further from the end, imagined games reach too many different boards to solve so many tiles.
    const int tilesLeft = tileCount - start.tilesLaid();
    m_solvedTiles -= tilesLeft > m_solvedTiles + 2 ? 1 : 0;
    if (start.playerCount() == minPlayers && m_solvedTiles > 0
        && tilesLeft <= 3 * m_solvedTiles + 2)
        m_endgame.emplace(start, aim, 1U << (7 + 2 * solvedTiles));
}

bool Rollouts::isSolved(const Position &position) const
{
    // Only the placement is left of a turn that began with a draw.
    return m_endgame
           && tileCount - position.tilesLaid() <= m_solvedTiles + (position.hasDrawn() ? 1 : 0);
}

Worth Rollouts::lead(const Position &position, Seat seat) const
{
    // With two teams one lead is the other's opposite, so both share an answer.
    const Seating &seating = position.seating();
    const Seat judged = seating.teamCount() == 2 ? m_seat : seat;
    const Worth lead =
        m_memo.answer(MemoKey(position, m_taken).with(Lead).with(seating.teamOf(judged)), [&] {
            return winningLead(BoardNetwork::trained().scores(position), position, judged);
        });
    return seating.areAllies(judged, seat) ? lead : -lead;
}

Move Rollouts::pick(const Position &position, const Appraisal::Shortlist &list, int choices) const
{
    // A placement far behind the best isn't worth asking about. The gaps widen as the game goes on.
    const Worth closeEnough =
        onePoint * (30 + position.tilesLaid()) / (10 * position.seating().teamCount());
    int count = 1;
    while (count < std::min(choices, list.size)
           && list.moves[count].worth + closeEnough >= list.moves[0].worth)
        ++count;
    RatedMove best = list.moves[0];
    for (int index = 0; index < count && count > 1; ++index) {
        Position after = position;
        after.play(list.moves[index].move);
        const Worth worth = lead(after, position.turn());
        if (index == 0 || worth > best.worth)
            best = {list.moves[index].move, worth};
    }
    return best.move;
}

void Rollouts::playTurn(GameState &state, int choices) const
{
    const SeatView &view = state.moverView();
    const Position &position = view.position;
    const MemoKey board(position, m_taken);
    // A draw leaves the board as it was, so one appraisal serves for the drawn tile too.
    std::optional<Appraisal> known;
    const auto appraisal = [&]() -> const Appraisal & {
        return known ? *known : known.emplace(view);
    };
    const auto choose = [&] {
        const Appraisal::Shortlist list =
            appraisal().shortlist(std::min(Appraisal::widestShortlist, 3 + 4 * choices));
        const Worth allowance = gainBeyondGlance / position.seating().rivalCount();
        const bool draws = position.canDraw() && m_memo.answer(board.with(DrawGain), [&] {
            return appraisal().hastyDrawGain();
        }) + allowance > list.moves[0].worth;
        return (draws ? Move::draw() : pick(position, list, choices)).packed();
    };
    do {
        const MemoKey turn =
            board.with(Turn).with(2 * choices + (view.drawn ? 1 : 0)).with(view.playable());
        state.play(isSolved(position) ? m_endgame->bestMove(state)
                                      : Move::unpacked(m_memo.answer(turn, choose)));
    } while (position.hasDrawn());
}

Rollouts::Outcome Rollouts::play(GameState state, const Move &move, const PlayOut &playOut) const
{
    const Position &position = state.position();
    int horizon = position.tilesLaid() + 1 + playOut.depth + position.playerCount() - minPlayers;
    if (horizon + lastTiles >= tileCount)
        horizon = tileCount;

    state.play(move);
    if (move.isDraw)
        playTurn(state, drawnTileChoices);
    while (position.tilesLaid() < horizon && !position.isOver())
        playTurn(state, playOut.choices);
    // A game that is decided before its last tile is no surer than one that is played to the end.
    return {lead(position, m_seat), position.isOver() ? 0 : tileCount - position.tilesLaid()};
}

} // namespace metro
