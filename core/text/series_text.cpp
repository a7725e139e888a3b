#include "core/text/series_text.h"

#include <QLocale>

namespace metro {

QString SeriesText::gameName(int game)
{
    return tr("Game %1").arg(game + 1);
}

QString SeriesText::stage(int game) const
{
    return m_series.length ? tr("Game %1 of %2").arg(game + 1).arg(*m_series.length)
                           : gameName(game);
}

QString SeriesText::placeOf(int game) const
{
    return m_series.length ? tr("Game %1 in a series of %2").arg(game + 1).arg(*m_series.length)
                           : tr("Game %1 of a series").arg(game + 1);
}

QString SeriesText::headline() const
{
    const Scoreboard totals = m_series.totals();
    const SeatSet leaders = totals.leaders();
    if (m_series.games.empty())
        return tr("The series has just begun");
    const bool isTied = leaders != totals.seating.membersOf(totals.seating.teamOf(leaders.first()));
    QString sentence;
    if (isTied)
        sentence = totals.isFinal ? tr("%1 share the series!") : tr("%1 share the lead");
    else if (leaders.size() > 1)
        sentence = totals.isFinal ? tr("%1 win the series!") : tr("%1 lead the series");
    else
        sentence = totals.isFinal ? tr("%1 wins the series!") : tr("%1 leads the series");
    return sentence.arg(m_narrator.names(leaders));
}

QString SeriesText::progress() const
{
    const int played = m_series.finishedGames();
    if (m_series.isOver() || !m_series.length)
        return tr("%n game(s)", nullptr, played);
    return tr("%n game(s) out of %1", nullptr, played).arg(*m_series.length);
}

QString SeriesText::longestLine() const
{
    const Series::LongestLine line = m_series.longestLine();
    return tr("Longest line: %1 (%2), with %n passage(s) in game %3.", nullptr, line.length)
        .arg(Narrator::stationName(line.station), m_narrator.name(line.player),
             QString::number(line.game + 1));
}

QString SeriesText::bestGame() const
{
    int most = -1;
    QString sentence;
    for (int game = 0; game < m_series.finishedGames(); ++game) {
        const Scoreboard board = m_series.scoresOf(game);
        for (const Seat player : board.seating.seats()) {
            const int earned = board.scores[player] - board.headStarts[player];
            if (std::exchange(most, std::max(most, earned)) < earned) {
                const QString name = m_narrator.name(player);
                const QString number = QString::number(game + 1);
                // Somebody's figure in the table may be higher, if it holds a head start.
                const QString plain =
                    std::ranges::max(board.headStarts) == 0
                        ? tr("Best game: %1 scored %n point(s) in game %2.", nullptr, earned)
                        : tr("Best game, head starts aside: %1 scored %n point(s) in game %2.",
                             nullptr, earned);
                sentence = board.headStarts[player] == 0
                               ? plain.arg(name, number)
                               : tr("Best game: %1 scored %n point(s) in game %2, which makes %3 "
                                    "with the head start.",
                                    nullptr, earned)
                                     .arg(name, number, QString::number(board.scores[player]));
            }
        }
    }
    return sentence;
}

QString SeriesText::dates() const
{
    const QDate first = m_series.games.front().date;
    const QDate last = m_series.games.back().date;
    if (first == last)
        return QLocale().toString(first, QLocale::LongFormat);
    return QLocale().toString(first, QLocale::ShortFormat) + QStringLiteral(" – ")
           + QLocale().toString(last, QLocale::ShortFormat);
}

} // namespace metro
