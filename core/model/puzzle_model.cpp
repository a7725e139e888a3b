#include "core/model/puzzle_model.h"

#include "core/rules/route.h"

namespace metro {

PuzzleModel::PuzzleModel(const Puzzle &puzzle, const Player &solver, QObject *parent)
    : PlayableTable(parent)
    , m_puzzle(&puzzle)
    , m_solver(solver)
    , m_stage(puzzle.stageAfter({}))
{
    load(puzzle);
}

void PuzzleModel::load(const Puzzle &puzzle)
{
    m_puzzle = &puzzle;
    // The strongest character lends its face to the perfect defence.
    m_players.assign(minPlayers, {{}, allStops.back()});
    m_players[puzzle.seat()] = m_solver;
    m_moves = puzzle.game().moves;
    m_before.clear();
    Position position = puzzle.game().initialState().position();
    for (const Move &move : m_moves) {
        m_before.push_back(position);
        position.play(move);
    }
    followMoves();
    emit loaded();
    emit positionChanged();
    emit jumped();
}

void PuzzleModel::followMoves()
{
    m_stage = m_puzzle->stageAfter(attempt());
    m_picked = 0;
}

SeatView PuzzleModel::view(Seat seat) const
{
    SeatView view{position(), {}, seat == position().turn() ? m_stage.drawn : std::nullopt};
    if (seat == m_puzzle->seat() && !m_stage.own.empty())
        view.hand.add(m_stage.own[m_picked]);
    else if (seat != m_puzzle->seat() && m_stage.rivals)
        view.hand.add(*m_stage.rivals);
    return view;
}

void PuzzleModel::pick(int index)
{
    if (index < std::ssize(m_stage.own) && std::exchange(m_picked, index) != index)
        emit positionChanged();
}

std::optional<Refusal> PuzzleModel::play(const Move &move)
{
    if (m_stage.isOver)
        return Refusal::GameFinished;
    if (move.isDraw && !m_puzzle->isEndgame())
        return Refusal::PileEmpty;
    if (!move.isDraw && !view(position().turn()).playable().contains(move.tile))
        return m_stage.drawn ? Refusal::MustLayDrawnTile : Refusal::TileNotInHand;
    if (const std::optional<Refusal> refusal = position().refusal(move))
        return refusal;
    m_before.push_back(position());
    m_moves.push_back(move);
    followMoves();
    emit positionChanged();
    emit movePlayed();
    return std::nullopt;
}

void PuzzleModel::goTo(int cursor)
{
    cursor = std::max(cursor, m_puzzle->game().cursor);
    if (cursor >= moveCount())
        return;
    m_moves.resize(cursor);
    m_before.erase(m_before.begin() + cursor, m_before.end());
    followMoves();
    emit positionChanged();
    emit jumped();
}

void PuzzleModel::takeBack()
{
    int index = cursor() - 1;
    while (index > m_puzzle->game().cursor && m_before[index].turn() != m_puzzle->seat())
        --index;
    goTo(index);
}

void PuzzleModel::defend()
{
    play(m_puzzle->bestSequel(attempt()).front());
}

PuzzleModel::Prospect PuzzleModel::prospect() const
{
    Prospect prospect{m_puzzle->bestSequel(attempt())};
    std::vector<Move> whole(attempt().begin(), attempt().end());
    std::ranges::copy(prospect.moves, std::back_inserter(whole));
    const Puzzle::Stage end = m_puzzle->stageAfter(whole);
    prospect.reachesTarget = end.result >= m_puzzle->target();

    const auto placement = std::ranges::find(prospect.moves, false, &Move::isDraw);
    if (!m_puzzle->isEndgame()) {
        prospect.lines = (position().runningLines() - end.position.runningLines())
                         & stationsOf(m_puzzle->seat(), minPlayers);
    } else if (placement != prospect.moves.end()) {
        for (const LineChange &change : lineChanges(position(), *placement))
            prospect.lines.insert(change.station);
    }
    return prospect;
}

} // namespace metro

#include "moc_puzzle_model.cpp"
