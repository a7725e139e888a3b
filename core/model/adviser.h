#pragma once

#include "core/model/background_task.h"
#include "core/model/turn_controller.h"

namespace metro {

/// Works out a hint in the background and puts it on the board.
class Adviser : public QObject
{
    Q_OBJECT

public:
    Adviser(GameModel &model, TurnController &turn, QObject *parent = nullptr);

    void requestHint();

private:
    GameModel &m_model;
    TurnController &m_turn;
    BackgroundTask<Advice> m_thinking;
};

} // namespace metro
