#pragma once

#include "core/model/background_task.h"
#include "core/rules/move.h"

#include <QTimer>

namespace metro {

class GameModel;

/// Plays for the computer's seats. Any change to the game drops the move being worked out.
class ComputerSeats : public QObject
{
    Q_OBJECT

public:
    explicit ComputerSeats(GameModel &model, QObject *parent = nullptr);

    /// The least time that a turn takes, so that people can follow it.
    void setPace(std::chrono::milliseconds pace) { m_pace = pace; }
    /// Holds the computers for as long as @p holder lives, apart from the user's own pause.
    void holdFor(const QObject &holder);

    /// Also true while there are moves to redo, which a new move would wipe out.
    bool isPaused() const;
    void setPaused(bool paused);
    /// Whether a move is being worked out, or waits for its time.
    bool isAtWork() const { return m_thinking.isRunning() || m_chosen; }

signals:
    void pausedChanged();

private:
    void restart();
    void playIfDue();

    GameModel &m_model;
    BackgroundTask<Move> m_thinking;
    QTimer m_paceTimer;
    std::optional<Move> m_chosen;
    std::chrono::milliseconds m_pace{0};
    int m_holders = 0;
    bool m_paused = false;
    bool m_mayReplaceRedo = false;
};

} // namespace metro
