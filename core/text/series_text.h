#pragma once

#include "core/progress/series.h"
#include "core/text/narrator.h"

namespace metro {

/// Sentences about a series.
class SeriesText
{
    Q_DECLARE_TR_FUNCTIONS(SeriesText)

public:
    /// Keeps a reference to @p series.
    explicit SeriesText(const Series &series)
        : m_series(series)
        , m_narrator(series.setup.players)
    {
    }

    /// Such as "Game 2", for a @p game that counts from 0.
    static QString gameName(int game);
    /// Such as "Game 2 of 3".
    QString stage(int game) const;
    /// The same for somebody who does not know that there is a series.
    QString placeOf(int game) const;
    /// Who leads, or who has won.
    QString headline() const;
    /// How many games have been played, and of how many.
    QString progress() const;
    /// These require a finished game.
    QString longestLine() const;
    QString bestGame() const;
    /// The day of the games, or the first and the last.
    QString dates() const;

private:
    const Series &m_series;
    Narrator m_narrator;
};

} // namespace metro
