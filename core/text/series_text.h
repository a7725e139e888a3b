#pragma once

#include "core/progress/standings.h"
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
        , m_standings(Standings::of(series))
        , m_narrator(m_standings.players())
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
    /// The number of games so far and each entrant's deciding figure, on one line.
    QString figures() const;
    /// How place points rank the players. Empty where the scores just add up.
    QString method() const;

    /// These require a finished game.
    QString longestLine() const;
    QString bestGame() const;
    QString highlights() const
    {
        return (method() + u'\n' + longestLine() + u'\n' + bestGame()).trimmed();
    }
    /// The day of the games, or the first and the last.
    QString dates() const;
    /// Something true and kind about each entrant, in the order of the standings.
    QStringList compliments() const;
    /// The game in which the longest line was built.
    int gameOfLongestLine() const { return longest().game; }

private:
    struct LongestLine {
        int game = 0;
        Station station = noStation;
        int length = 0;
        Seat seat = 0;
    };
    LongestLine longest() const;

    const Series &m_series;
    Standings m_standings;
    /// Its seats are the places in the standings.
    Narrator m_narrator;
};

} // namespace metro
