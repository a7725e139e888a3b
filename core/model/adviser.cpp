#include "core/model/adviser.h"

#include "core/ai/computer.h"
#include "core/model/game_model.h"

namespace metro {

Adviser::Adviser(GameModel &model, TurnController &turn, QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_turn(turn)
{
    connect(&model, &GameModel::positionChanged, this, [this] { m_thinking.cancel(); });
    connect(&turn, &TurnController::changed, this, [this] {
        if (!m_turn.canAct())
            m_thinking.cancel();
    });
}

void Adviser::requestHint()
{
    if (!m_turn.canAct() || m_thinking.isRunning())
        return;
    m_thinking.start(
        [view = m_turn.knowledge()](const Effort &effort, auto &) {
            const Move move = chooseMove(view, Level::Master, 0, effort);
            return adviceFor(view, move);
        },
        [this](const Advice &advice) {
            m_model.markAssisted(m_model.position().turn());
            m_turn.showAdvice(advice);
        });
}

} // namespace metro
