#pragma once

#include "core/model/background_task.h"
#include "core/model/turn_controller.h"

namespace metro {

class GameModel;

/// Works out a hint in the background and puts it on the board.
class Adviser : public QObject
{
    Q_OBJECT

public:
    Adviser(GameModel &model, TurnController &turn, QObject *parent = nullptr);

    void requestHint() { request(false); }
    /// First the line that matters, and when asked again the whole hint.
    void requestStep() { request(!m_step && !m_turn.advice()); }
    /// The advice whose first step has been shown. It is empty as soon as the position changes.
    std::optional<Advice> step() const;

signals:
    void stepChanged();

private:
    void request(bool isFirstStep);

    GameModel &m_model;
    TurnController &m_turn;
    BackgroundTask<Advice> m_thinking;
    std::optional<Advice> m_step;
    Position m_positionOfStep;
};

} // namespace metro
