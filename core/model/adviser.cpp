#include "core/model/adviser.h"

#include "core/analysis/judge.h"
#include "core/engine/crew_search.h"
#include "core/model/game_model.h"

namespace metro {

Adviser::Adviser(GameModel &model, TurnController &turn, QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_turn(turn)
{
    const auto forget = [this] {
        m_thinking.cancel();
        if (std::exchange(m_step, std::nullopt))
            emit stepChanged();
    };
    connect(&model, &GameModel::positionChanged, this, forget);
    connect(&model, &GameModel::playersChanged, this, forget);
    connect(&turn, &TurnController::adviceShown, this, forget);
    connect(&turn, &TurnController::changed, this, [this] {
        if (!m_turn.canAct())
            m_thinking.cancel();
    });
}

std::optional<Advice> Adviser::step() const
{
    return m_positionOfStep == m_model.position() ? m_step : std::nullopt;
}

void Adviser::request(bool isFirstStep)
{
    if (!m_turn.canAct() || m_thinking.isRunning()
        || !m_model.requestHelp(Event::Hint, SeatSet(1U << m_model.position().turn())))
        return;
    m_thinking.start(
        [view = m_turn.knowledge(), job = m_model.job(),
         pile = m_turn.unseen()](const Effort &effort, auto &) {
            return job ? Advice{crewMove(job->goal, view, pile, 0, effort)}
                       : adviceFor(view, hintedMove(view, effort));
        },
        [this, isFirstStep](const Advice &advice) {
            if (!isFirstStep || m_model.job()) {
                m_turn.showAdvice(advice);
                return;
            }
            m_step = advice;
            m_positionOfStep = m_model.position();
            m_turn.point({advice.lines()});
            emit stepChanged();
        });
}

} // namespace metro

#include "moc_adviser.cpp"
