#pragma once

#include "core/progress/series.h"
#include "ui/sheet/sheet_pen.h"

#include <QCoreApplication>

namespace metro {

/// The standings of a series, for the screen and for paper: the players from first to last across
/// the top, a row for each game, and the totals.
class SeriesTable
{
    Q_DECLARE_TR_FUNCTIONS(SeriesTable)

public:
    explicit SeriesTable(const Series &series);

    /// In the units of a sheet. It also makes do with less.
    qreal heightWanted() const;
    void paint(const SheetPen &pen, const QRectF &area) const;
    /// The table cut into parts of at most this @p height, each under the players. The sums stay
    /// together, and keep the room @p underSums free.
    std::vector<SeriesTable> partsOf(qreal height, qreal underSums) const;

    /// A sentence for each row, for screen readers.
    QString inWords() const;

private:
    struct Row {
        enum class Kind : std::uint8_t { Game, Remark, Total, TeamTotal };

        Kind kind;
        QString title;
        /// By player.
        std::array<int, maxPlayers> figures;
        SeatSet best{};
    };

    static qreal heightOf(const Row &row);
    /// The part of @p strip under @p count players, from the one in @p place on.
    QRectF cellOf(const SheetPen &pen, const QRectF &strip, int place, int count = 1) const;
    int teamSize() const;
    void paintPlayers(const SheetPen &pen, QRectF strip) const;
    void paintRow(const SheetPen &pen, const QRectF &strip, const Row &row) const;

    Players m_players;
    Scoreboard m_totals;
    std::vector<Seat> m_ranking;
    std::vector<Row> m_rows;
};

} // namespace metro
