#pragma once

#include "core/game/setup.h"
#include "core/rules/route.h"

#include <QCoreApplication>

namespace metro {

/// Puts public facts of a game into plain text in the current language. Nothing keeps its results,
/// so a change of language reaches everything.
class Narrator
{
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    explicit Narrator(Players players)
        : m_players(std::move(players))
    {
    }

    static QString nameOf(const Player &player, Seat seat);
    static QString levelName(Level level);
    /// Such as "C8".
    static QString squareName(Square square);
    /// The same in every language.
    static QString stationName(Station station);
    static QString points(int count);
    static QString passages(int count);
    static QString variants(const Rules &rules);

    QString name(Seat seat) const;
    QString names(SeatSet seats) const;
    /// Whose turn it is, or who has won.
    QString headline(const Position &position) const;
    QString scores(const Position &position) const;

    /// A move and the points it gives, for a list.
    QString shortMove(const Position &before, const Move &move) const;
    /// A move and the lines it finishes, in sentences.
    QString fullMove(const Position &before, const Move &move) const;
    /// What a legal placement would do to each line that it touches.
    QString effects(const Position &position, const Move &move) const;
    QString line(const Position &position, Station station) const;
    /// The stretch of track that runs through @p gate of a laid tile.
    QString track(const Position &position, Gate gate) const;
    /// What lies on @p square, and which lines cross it or wait there.
    QString square(const Position &position, Square square) const;

private:
    QString finishedLine(Station station, Seat owner, const Line &line) const;

    Players m_players;
};

} // namespace metro
