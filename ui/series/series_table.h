#pragma once

#include "core/progress/standings.h"
#include "ui/sheet/sheet_pen.h"

#include <QCoreApplication>

namespace metro {

/// The standings of a series, for the screen and for paper: the players from first to last across
/// the top, a row for each game, and the totals.
class SeriesTable
{
    Q_DECLARE_TR_FUNCTIONS(SeriesTable)

public:
    /// One table, or several if more have played than fit side by side.
    static std::vector<SeriesTable> of(const Series &series);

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
        enum class Kind : std::uint8_t { Game, GameRemark, Remark, Total, TeamTotal };

        bool isRemark() const { return kind == Kind::GameRemark || kind == Kind::Remark; }

        Kind kind;
        QString title;
        /// By column. Nothing for somebody who did not play.
        std::vector<std::optional<int>> figures{};
        SeatSet best{};
    };

    /// With @p count of the entrants, from the @p first on.
    SeriesTable(const Standings &standings, int first, int count);

    static qreal heightOf(const Row &row);
    /// The part of @p strip under @p count players, from the one in @p place on.
    QRectF cellOf(const SheetPen &pen, const QRectF &strip, int place, int count = 1) const;
    void paintPlayers(const SheetPen &pen, QRectF strip) const;
    void paintRow(const SheetPen &pen, const QRectF &strip, const Row &row) const;

    /// Of the whole series, from first to last.
    Players m_players;
    int m_first;
    int m_count;
    int m_teamSize;
    std::vector<Row> m_rows;
};

} // namespace metro
