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

void GameModel::load(const SavedGame &game, const Origin &origin)
{
    m_origin = origin;
    m_undoStack.clear();
    m_start = game;
    m_start.moves.clear();
    m_state = game.initialState();
    for (const Move &move : game.moves)
        m_undoStack.push(new MoveCommand(m_state, move));
    m_undoStack.setIndex(game.cursor);
    m_undoStack.setClean();
    reseat();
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

Position GameModel::furthest() const
{
    if (cursor() == moveCount())
        return position();
    Position last = positionBefore(moveCount() - 1);
    last.play(moveAt(moveCount() - 1));
    return last;
}

bool GameModel::hasEnded() const
{
    return events().resigned() != nobody || furthest().isOver();
}

Seat GameModel::resigned() const
{
    return cursor() == moveCount() ? events().resigned() : nobody;
}

void GameModel::setPlayers(const Players &players)
{
    Q_ASSERT(players.size() == this->players().size());
    if (players == this->players())
        return;
    // Before the first move, another level is only another opponent. A daily deal has its own.
    const bool hasBegun = moveCount() > 0 || m_origin.kind == Origin::Kind::Daily;
    SeatSet changed;
    for (const Seat seat : position().seating().seats()) {
        const Player &before = this->players()[seat];
        const Player &after = players[seat];
        if (before.computer.has_value() != after.computer.has_value()
            || (hasBegun
                && (before.computer != after.computer
                    || (!before.person.isEmpty() && before.person != after.person))))
            changed.insert(seat);
    }
    if (!changed.empty() && !mayHelp(Event::ChangedSeat))
        return;
    noteHelp(Event::ChangedSeat, changed);
    m_start.setup.players = players;
    reseat();
    m_undoStack.resetClean();
    emit edited();
    emit playersChanged();
}

void GameModel::renamePlayers(const Players &players)
{
    if (std::exchange(m_start.setup.participants(), players) == players)
        return;
    reseat();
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

bool GameModel::mayHelp(Event kind)
{
    if (hasEnded() || !counts().isAtStake() || !m_helpQuestion)
        return true;
    // Another window can take the game off the table while the question is open.
    const QString id = m_start.id;
    return m_helpQuestion(kind) && id == m_start.id;
}

void GameModel::noteHelp(Event kind, SeatSet seats)
{
    // In a job all help is free.
    if (job())
        return;
    const std::optional<Duel> duel = Duel::of(players());
    if (duel && !seats.empty() && events().helped().empty() && !events().has(Event::ChangedSeat)) {
        // The furthest that the game has come, or an undo would hide what went wrong.
        const Position last = furthest();
        const auto earned = [&](Seat seat) {
            return expectedScores(last)[seat] - players()[seat].headStart * onePoint;
        };
        m_start.beforeHelp = {*duel, earned(duel->seat) - earned(1 - duel->seat),
                              last.isOver() ? 0 : tileCount - last.tilesLaid()};
    }
    m_start.events.add(kind, seats);
}

bool GameModel::requestHelp(Event kind, SeatSet seats)
{
    if (!mayHelp(kind))
        return false;
    if (!hasEnded() && !job() && !(seats - events().of(kind)).empty()) {
        noteHelp(kind, seats);
        emit edited();
    }
    return true;
}

void GameModel::becomeCopy()
{
    m_start.id = newId();
    m_start.events.forgetResignation();
    m_origin = {};
    emit becameCopy();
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
    if (const auto refusal = isOver() ? Refusal::GameFinished : m_state.refusal(move))
        return refusal;
    if (resultStands() && move == moveAt(cursor())) {
        m_undoStack.redo();
    } else {
        if (resultStands())
            becomeCopy();
        if (m_undoStack.canRedo())
            noteHelp(Event::TakeBack, secondTriers());
        m_undoStack.push(new MoveCommand(m_state, move));
        emit extended();
    }
    reseat();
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
    // Where nothing is at stake, looking back is free until another move is made there.
    if (cursor < this->cursor() && counts().isAtStake() && !requestHelp(Event::TakeBack, people()))
        return;
    m_undoStack.setIndex(cursor);
    reseat();
    emit edited();
    emit positionChanged();
    emit jumped();
}

void GameModel::setModified(bool modified)
{
    if (modified)
        m_undoStack.resetClean();
    else
        m_undoStack.setClean();
}

} // namespace metro

#include "moc_game_model.cpp"
