#include "core/model/coach.h"

#include "core/model/game_model.h"

#include <QStringList>

namespace metro {

Coach::Coach(GameModel &model, TurnController &turn, ComputerSeats &computers, IsWanted isWanted,
             QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_turn(turn)
    , m_computers(computers)
    , m_isWanted(std::move(isWanted))
{
    connect(&model, &GameModel::positionChanged, this, &Coach::playOn);
    connect(&model, &GameModel::playersChanged, this, &Coach::playOn);
    connect(&model, &GameModel::movePlayed, this, &Coach::judgeLastMove);
}

void Coach::judgeLastMove()
{
    const int last = m_model.cursor() - 1;
    const Seat mover = m_model.positionBefore(last).turn();
    const Move move = m_model.moveAt(last);
    // A drawn tile has been seen, so a draw can't be taken back fairly.
    if (move.isDraw || m_model.position().isOver() || !m_isWanted(mover))
        return;
    SavedGame before = m_model.saved();
    if (m_warningCounts.value({before.id, mover}) >= mostWarnings)
        return;
    before.cursor = last;
    m_computers.holdFor(m_hold.emplace());
    m_judging.start([view = before.stateAtCursor().moverView(),
                     move](const Effort &, auto &) { return warningAbout(view, move); },
                    [this](const std::optional<Warning> &warning) {
                        if (warning)
                            warn(*warning);
                        else
                            m_hold.reset();
                    });
}

void Coach::warn(const Warning &warning)
{
    const Seat mover = m_model.positionBefore(m_model.cursor() - 1).turn();
    ++m_warningCounts[{m_model.saved().id, mover}];
    m_warning = warning;
    m_model.requestHelp(Event::Coach, SeatSet(1U << mover));
    m_turn.setLocked(true);
    m_turn.point(
        {warning.lines(), warning.threat ? std::optional(warning.threat->move) : std::nullopt});
    emit changed();
}

void Coach::takeBack()
{
    if (m_warning)
        m_model.goTo(m_model.cursor() - 1);
}

void Coach::playOn()
{
    m_judging.cancel();
    m_hold.reset();
    if (!std::exchange(m_warning, std::nullopt))
        return;
    m_turn.point({});
    m_turn.setLocked(false);
    emit changed();
}

} // namespace metro

#include "moc_coach.cpp"
