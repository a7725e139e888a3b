#include "core/progress/puzzle.h"

#include "core/analysis/puzzle_solver.h"

namespace metro {

Puzzle::Puzzle(QString id, Chapter chapter, SavedGame game, std::vector<Tile> tiles, int target,
               std::vector<Move> solution)
    : m_id(std::move(id))
    , m_chapter(chapter)
    , m_game(std::move(game))
    , m_start(m_game.stateAtCursor())
    , m_tiles(std::move(tiles))
    , m_target(target)
    , m_solution(std::move(solution))
{
}

GameState Puzzle::endgameAfter(std::span<const Move> moves) const
{
    GameState state = m_start;
    for (const Move &move : moves)
        state.play(move);
    return state;
}

Puzzle::Stage Puzzle::stageAfter(std::span<const Move> moves) const
{
    if (isEndgame()) {
        const GameState state = endgameAfter(moves);
        const Position &position = state.position();
        const Hand own = state.view(seat()).hand;
        const Hand rivals = state.view(1 - seat()).hand;
        return {position,
                {own.begin(), own.end()},
                rivals.empty() ? std::nullopt : std::optional(rivals[0]),
                state.moverView().drawn,
                {m_game.deck.end() - position.pileSize(), m_game.deck.end()},
                position.score(seat()) - position.score(1 - seat()),
                position.isOver()};
    }
    Stage stage{m_start.position(), m_tiles};
    for (const Move &move : moves) {
        stage.position.play(move);
        stage.position.giveTurnTo(seat());
        stage.own.erase(std::ranges::find(stage.own, move.tile));
    }
    stage.result = stage.position.score(seat()) - m_start.position().score(seat());
    stage.isOver = stage.own.empty() || stage.position.isOver();
    return stage;
}

std::vector<Move> Puzzle::bestSequel(std::span<const Move> moves) const
{
    if (const auto [own, stored] = std::ranges::mismatch(moves, m_solution); own == moves.end())
        return {stored, m_solution.end()};
    std::vector<Move> line(moves.begin(), moves.end());
    for (Stage stage = stageAfter(line); !stage.isOver; stage = stageAfter(line)) {
        const std::vector<ProvenMove> proven =
            isEndgame() ? solveEndgame(endgameAfter(line)) : solveBuild(stage.position, stage.own);
        line.push_back(proven.front().move);
    }
    return {line.begin() + std::ssize(moves), line.end()};
}

} // namespace metro
