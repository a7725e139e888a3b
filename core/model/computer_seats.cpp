#include "core/model/computer_seats.h"

#include "core/engine/computer.h"
#include "core/model/game_model.h"

namespace metro {

ComputerSeats::ComputerSeats(GameModel &model, QObject *parent)
    : QObject(parent)
    , m_model(model)
{
    m_paceTimer.setSingleShot(true);
    connect(&m_paceTimer, &QTimer::timeout, this, &ComputerSeats::playIfDue);
    connect(&model, &GameModel::loaded, this, [this] { m_paused = false; });
    connect(&model, &GameModel::playersChanged, this, &ComputerSeats::restart);
    connect(&model, &GameModel::positionChanged, this, [this] {
        m_mayReplaceRedo = false;
        restart();
    });
}

void ComputerSeats::holdFor(const QObject &holder)
{
    ++m_holders;
    connect(&holder, &QObject::destroyed, this, [this] {
        --m_holders;
        restart();
    });
    restart();
}

bool ComputerSeats::isPaused() const
{
    const bool guardsRedo = m_model.isComputersTurn() && m_model.cursor() < m_model.moveCount();
    return m_paused || (guardsRedo && !m_mayReplaceRedo);
}

void ComputerSeats::setPaused(bool paused)
{
    m_paused = paused;
    m_mayReplaceRedo = !paused;
    restart();
}

void ComputerSeats::restart()
{
    m_thinking.cancel();
    m_paceTimer.stop();
    m_chosen.reset();
    emit pausedChanged();

    const Seat seat = m_model.position().turn();
    const std::optional<Level> level = m_model.players()[seat].computer;
    if (!level || m_model.isOver() || m_holders > 0 || isPaused())
        return;

    // A draw and its placement share one turn's time.
    m_paceTimer.start(m_model.position().hasDrawn() ? m_pace / 2 : m_pace);
    // The seed is fixed: one taken from the deal would let hidden tiles sway the move.
    m_thinking.start(
        [view = m_model.view(seat), level = *level](const Effort &effort, auto &) {
            return chooseMove(view, level, 0, effort);
        },
        [this](const Move &move) {
            m_chosen = move;
            playIfDue();
        });
}

void ComputerSeats::playIfDue()
{
    if (m_chosen && !m_paceTimer.isActive())
        m_model.play(Move(*m_chosen));
}

} // namespace metro

#include "moc_computer_seats.cpp"
