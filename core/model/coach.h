#pragma once

#include "core/analysis/coach.h"
#include "core/model/computer_seats.h"
#include "core/model/turn_controller.h"

#include <QHash>

namespace metro {

/// Stops the game after a costly move by somebody who wants that, until they take it back or play
/// on. It counts as help, and speaks to each person at most three times a game.
class Coach : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostWarnings = 3;
    /// Whether that seat has been granted the coach in this game.
    using IsWanted = std::function<bool(Seat)>;

    Coach(GameModel &model, TurnController &turn, ComputerSeats &computers, IsWanted isWanted,
          QObject *parent = nullptr);

    /// About the last move in force.
    const std::optional<Warning> &warning() const { return m_warning; }
    void takeBack();
    void playOn();

signals:
    void changed();

private:
    void judgeLastMove();
    void warn(const Warning &warning);

    GameModel &m_model;
    TurnController &m_turn;
    ComputerSeats &m_computers;
    IsWanted m_isWanted;
    BackgroundTask<std::optional<Warning>> m_judging;
    std::optional<Warning> m_warning;
    std::optional<QObject> m_hold;
    /// By the game's id and the seat.
    QHash<std::pair<QString, Seat>, int> m_warningCounts;
};

} // namespace metro
