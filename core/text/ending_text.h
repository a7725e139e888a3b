#pragma once

#include "core/analysis/habit.h"
#include "core/progress/career.h"
#include "core/progress/household.h"
#include "core/text/narrator.h"

namespace metro {

/// What the end of a game says. Where one person plays alone, it addresses them.
class EndingText
{
    Q_DECLARE_TR_FUNCTIONS(EndingText)

public:
    /// Keeps a reference to @p game, which stands at its end.
    explicit EndingText(const Game &game);

    /// The seat of the only person at the table, or nobody.
    Seat you() const { return m_you; }
    QString title() const;
    /// What a ladder duel earned, or why it earned nothing.
    QString stars() const;
    /// The same for a daily deal.
    QString medal(const Achievements &achievements, const std::optional<MedalGoals> &goals) const;
    /// Why a game of any other kind earns nothing.
    QString noReward() const;
    QString record(const Record &record) const;
    static QString lapse(const Habit &lapse);

private:
    const Game &m_game;
    Position m_end;
    Narrator m_narrator;
    Seat m_you;
};

} // namespace metro
