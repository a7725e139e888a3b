#include "core/model/turn_controller.h"

#include "core/model/playable_table.h"

namespace metro {

TurnController::TurnController(PlayableTable &model, QObject *parent)
    : QObject(parent)
    , m_model(model)
{
    connect(&model, &PublicTable::loaded, this, [this] {
        m_revealedAt.reset();
        // Views may look at the new game before positionChanged() comes.
        forgetChoices();
    });
    connect(&model, &PublicTable::positionChanged, this, &TurnController::startAfresh);
    connect(&model, &PublicTable::playersChanged, this, &TurnController::startAfresh);
}

const PublicTable &TurnController::table() const
{
    return m_model;
}

void TurnController::startAfresh()
{
    if (m_revealedAt != m_model.position().tilesLaid())
        m_revealedAt.reset();
    m_isPeeking = m_isPeeking && m_revealedAt;
    forgetChoices();
    emit changed();
}

void TurnController::forgetChoices()
{
    m_slot = 0;
    m_turns = 0;
    m_refusal.reset();
    m_advice.reset();
    m_proposal.reset();
    m_playedInstead.reset();
    m_grades = {};
    m_pointer = {};
}

void TurnController::setHands(Hands hands)
{
    if (std::exchange(m_hands, hands) != hands)
        startAfresh();
}

void TurnController::setLocked(bool locked)
{
    if (std::exchange(m_locked, locked) != locked)
        emit changed();
}

void TurnController::setViewers(const std::vector<Viewer> &viewers)
{
    if (std::exchange(m_viewers, viewers) != viewers)
        emit viewersChanged();
}

void TurnController::setStrengths(const Strengths &strengths)
{
    if (std::exchange(m_strengths, strengths) != strengths)
        emit viewersChanged();
}

Viewer TurnController::viewerAt(Seat seat) const
{
    return seat != nobody && seat < std::ssize(m_viewers) ? m_viewers[seat] : Viewer();
}

Viewer TurnController::reader() const
{
    return viewerAt(readersSeat());
}

Seat TurnController::readersSeat() const
{
    const Position &position = m_model.position();
    for (int step = 0; step < position.playerCount() && !m_model.isOver(); ++step) {
        const Seat seat = (position.turn() + step) % position.playerCount();
        if (!m_model.players()[seat].computer)
            return seat;
    }
    return nobody;
}

bool TurnController::isPersonsTurn() const
{
    return !m_locked && !m_model.isOver() && !m_model.isComputersTurn();
}

bool TurnController::keepsSecrets() const
{
    return m_hands == Hands::Secret && m_model.people().size() > 1 && !m_model.job();
}

bool TurnController::isConcealed() const
{
    return isPersonsTurn() && keepsSecrets() && !m_revealedAt;
}

bool TurnController::canAct() const
{
    return isPersonsTurn() && !isConcealed();
}

SeatView TurnController::knowledge() const
{
    if (canAct())
        return m_model.view(m_model.position().turn());
    if (m_model.people().size() == 1)
        return m_model.view(m_model.people().first());
    return {m_model.position(), {}, {}};
}

bool TurnController::hasOpenHands() const
{
    return (m_hands == Hands::Open && m_model.people().size() > 1) || m_model.job();
}

Hand TurnController::openHandOf(Seat seat) const
{
    return hasOpenHands() ? m_model.view(seat).hand : Hand();
}

TileCounts TurnController::unseen() const
{
    TileCounts counts = knowledge().unseen();
    for (const Seat seat : m_model.position().seating().seats()) {
        const bool isCounted = canAct() && seat == m_model.position().turn();
        for (const Tile tile : isCounted ? Hand() : openHandOf(seat))
            --counts[tile.design()];
    }
    return counts;
}

Hand TurnController::tiles() const
{
    return canAct() ? knowledge().playable() : Hand();
}

SquareSet TurnController::legalSquares() const
{
    return canAct() ? m_model.position().legalSquares(tiles()[m_slot], m_turns) : SquareSet();
}

bool TurnController::needsLastResort() const
{
    return canAct() && m_model.position().needsLastResort(tiles()[m_slot]);
}

void TurnController::clearRefusal()
{
    if (std::exchange(m_refusal, std::nullopt))
        emit changed();
}

std::optional<Square> TurnController::proposedSquare() const
{
    return m_proposal && canAct() && m_proposal == placementAt(m_proposal->square)
               ? std::optional(m_proposal->square)
               : std::nullopt;
}

void TurnController::showAdvice(const Advice &advice, const std::optional<Move> &playedInstead,
                                const SquareGrades &grades)
{
    const Hand hand = tiles();
    if (!advice.move.isDraw && hand.contains(advice.move.tile)) {
        m_slot =
            static_cast<int>(std::find(hand.begin(), hand.end(), advice.move.tile) - hand.begin());
        m_turns = advice.move.turns;
    }
    m_advice = advice;
    m_proposal.reset();
    m_pointer = {};
    m_playedInstead = playedInstead;
    m_grades = grades;
    m_refusal.reset();
    emit changed();
    emit adviceShown();
}

void TurnController::point(const Pointer &pointer)
{
    m_pointer = pointer;
    emit changed();
}

void TurnController::reveal()
{
    if (!isConcealed())
        return;
    m_revealedAt = m_model.position().tilesLaid();
    emit changed();
    emit revealed();
}

void TurnController::conceal()
{
    if (!keepsSecrets() || !std::exchange(m_revealedAt, std::nullopt))
        return;
    m_isPeeking = false;
    // Each of these tells something of the tile.
    m_proposal.reset();
    m_refusal.reset();
    m_advice.reset();
    m_pointer = {};
    emit changed();
}

void TurnController::beginPeek()
{
    if (!isConcealed())
        return;
    m_isPeeking = true;
    reveal();
}

void TurnController::endPeek()
{
    if (m_isPeeking)
        conceal();
}

void TurnController::pick(int slot)
{
    if (slot < 0 || slot >= tiles().size() || slot == m_slot)
        return;
    m_slot = slot;
    m_turns = 0;
    m_refusal.reset();
    emit changed();
}

void TurnController::pickNext()
{
    pick(m_slot + 1 < tiles().size() ? m_slot + 1 : 0);
    emit nextTileWanted();
}

void TurnController::rotate(int quarterTurns)
{
    if (!canRotate())
        return;
    m_turns = turned(m_turns, quarterTurns);
    m_refusal.reset();
    emit changed();
}

void TurnController::lay(Square square)
{
    if (canAct())
        attempt(placementAt(square));
}

void TurnController::draw()
{
    if (canAct())
        attempt(Move::draw());
}

void TurnController::attempt(const Move &move)
{
    if (const auto refusal = m_model.position().refusal(move)) {
        m_refusal = refusal;
        emit changed();
        emit refused(*refusal);
    } else if (!move.isDraw && reader().isChild() && std::exchange(m_proposal, move) != move) {
        m_refusal.reset();
        emit changed();
        emit proposed();
    } else if (!m_referee || m_referee(move)) {
        m_model.play(move);
    }
}

bool TurnController::stopsAt(int cursor) const
{
    const SeatSet people = m_model.people();
    return people.empty() || cursor == m_model.moveCount()
           || people.contains(m_model.positionBefore(cursor).turn());
}

std::optional<int> TurnController::undoTarget() const
{
    for (int cursor = m_model.cursor() - 1; cursor >= 0; --cursor) {
        if (stopsAt(cursor))
            return cursor;
    }
    return std::nullopt;
}

std::optional<int> TurnController::redoTarget() const
{
    for (int cursor = m_model.cursor() + 1; cursor <= m_model.moveCount(); ++cursor) {
        if (stopsAt(cursor))
            return cursor;
    }
    return std::nullopt;
}

void TurnController::goTo(int cursor)
{
    m_model.goTo(cursor);
}

void TurnController::undo()
{
    m_model.goTo(undoTarget().value_or(m_model.cursor()));
}

void TurnController::redo()
{
    m_model.goTo(redoTarget().value_or(m_model.cursor()));
}

} // namespace metro

#include "moc_turn_controller.cpp"
