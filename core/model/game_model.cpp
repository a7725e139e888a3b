#include "core/model/game_model.h"

#include "core/engine/appraisal.h"

namespace metro {

/// It has no text: a stored string would keep the language it was made in.
class GameModel::MoveCommand : public QUndoCommand
{
public:
    MoveCommand(GameState &state, const Move &move)
        : m_state(state)
        , m_before(state)
        , m_move(move)
    {
    }

    void redo() override { m_state.play(m_move); }
    void undo() override { m_state = m_before; }

    const Position &before() const { return m_before.position(); }
    const Move &move() const { return m_move; }

private:
    GameState &m_state;
    GameState m_before;
    Move m_move;
};

GameModel::GameModel(QObject *parent)
    : PlayableTable(parent)
    , m_start(SavedGame::start({Players(minPlayers), {}}, shuffledDeck(0)))
    , m_state(m_start.initialState())
{
}

GameModel::~GameModel() = default;

void GameModel::load(const SavedGame &game)
{
    m_undoStack.clear();
    m_start = game;
    m_start.moves.clear();
    m_state = game.initialState();
    for (const Move &move : game.moves)
        m_undoStack.push(new MoveCommand(m_state, move));
    m_undoStack.setIndex(game.cursor);
    m_undoStack.setClean();
    emit loaded();
    emit positionChanged();
    emit jumped();
}

SavedGame GameModel::saved() const
{
    SavedGame game = m_start;
    for (int index = 0; index < moveCount(); ++index)
        game.moves.push_back(moveAt(index));
    game.cursor = cursor();
    return game;
}

void GameModel::setPlayers(const Players &players)
{
    Q_ASSERT(players.size() == this->players().size());
    if (players == this->players())
        return;
    for (const Seat seat : position().seating().seats()) {
        const std::optional<Level> before = this->players()[seat].computer;
        const std::optional<Level> after = players[seat].computer;
        // Before the first move, another level is only another opponent.
        if (before != after && (!before || !after || moveCount() > 0)) {
            noteStanding();
            m_start.seatsChanged = true;
        }
    }
    m_start.setup.players = players;
    m_undoStack.resetClean();
    emit edited();
    emit playersChanged();
}

const GameModel::MoveCommand &GameModel::commandAt(int index) const
{
    return *static_cast<const MoveCommand *>(m_undoStack.command(index));
}

Move GameModel::moveAt(int index) const
{
    return commandAt(index).move();
}

const Position &GameModel::positionBefore(int index) const
{
    return commandAt(index).before();
}

void GameModel::noteStanding()
{
    const std::optional<Duel> duel = Duel::of(players());
    if (!duel || m_start.seatsChanged || !m_start.assisted.empty())
        return;
    // The furthest that the game has come, or an undo would hide what went wrong.
    Position furthest = position();
    for (int index = cursor(); index < moveCount(); ++index)
        furthest.play(moveAt(index));
    const auto earned = [&](Seat seat) {
        return expectedScores(furthest)[seat] - players()[seat].headStart * onePoint;
    };
    m_start.beforeHelp = {*duel, earned(duel->seat) - earned(1 - duel->seat),
                          furthest.isOver() ? 0 : tileCount - furthest.tilesLaid()};
}

SeatSet GameModel::secondTriers() const
{
    SeatSet seats;
    for (int index = cursor(); index < moveCount(); ++index)
        seats.insert(positionBefore(index).turn());
    // If only computers move again, it was still a person who made them.
    return (seats & people()).empty() ? people() : seats & people();
}

std::optional<Refusal> GameModel::play(const Move &move)
{
    if (const auto refusal = m_state.refusal(move))
        return refusal;
    if (m_undoStack.canRedo()) {
        noteStanding();
        m_start.assisted |= secondTriers();
    }
    m_undoStack.push(new MoveCommand(m_state, move));
    emit extended();
    emit edited();
    emit positionChanged();
    emit movePlayed();
    return std::nullopt;
}

void GameModel::goTo(int cursor)
{
    cursor = std::clamp(cursor, 0, moveCount());
    if (cursor == this->cursor())
        return;
    m_undoStack.setIndex(cursor);
    emit edited();
    emit positionChanged();
    emit jumped();
}

void GameModel::markAssisted(Seat seat)
{
    if (m_start.assisted.contains(seat))
        return;
    noteStanding();
    m_start.assisted.insert(seat);
    emit edited();
}

void GameModel::setModified(bool modified)
{
    if (modified)
        m_undoStack.resetClean();
    else
        m_undoStack.setClean();
}

} // namespace metro
