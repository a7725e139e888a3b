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
    /// Such as "Computer, level 5".
    static QString computerName(Level level);
    /// Such as "C8".
    static QString squareName(Square square);
    /// The same in every language.
    static QString stationName(Station station);
    /// Such as "A, B and C". It must not be empty.
    static QString listOf(QStringList list);
    static QString points(int count);
    static QString passages(int count);
    static QString variants(const Rules &rules);
    static QString variantsOf(const Setup &setup);
    /// Such as "Team A".
    static QString teamName(Team team);
    static QString teamLetter(Team team);
    /// Says that teams are not in the box.
    static QString teamsNote();
    static QString colourName(Colour colour);
    static QString headStart(int points);

    QString name(Seat seat) const;
    QString names(SeatSet seats) const;
    QString everybody() const;
    /// The team of @p seat, or its name where there are no teams.
    QString side(Seat seat) const;
    bool hasTeams() const { return m_players.front().team.has_value(); }
    bool arePartners(Seat one, Seat other) const;
    /// The name of a line's @p owner, with a word for a partner of @p mover.
    QString ownerSeenBy(Seat owner, Seat mover) const;
    /// Who has a head start, and how much. Empty if nobody has.
    QString headStarts() const;
    /// A sentence for each team, if there are any.
    QString teamScores(const Position &position) const;
    /// Whose turn it is, who has won, or who has @p resigned.
    QString headline(const Position &position, Seat resigned = nobody) const;
    QString scores(const Position &position) const;

    /// A move and the points it gives, for a list.
    QString shortMove(const Position &before, const Move &move) const;
    /// What a legal placement would do to each line that it touches.
    QString effects(const Position &position, const Move &move) const;
    QString line(const Position &position, Station station) const;
    /// The stretch of track that runs through @p gate of a laid tile.
    QString track(const Position &position, Gate gate) const;
    /// What lies on @p square, and which lines cross it or wait there.
    QString square(const Position &position, Square square) const;

private:
    static QString ownerlessLine(const Board &board, Station station);
    static QString finishedLine(Station station, const QString &owner, const Line &line);

    Players m_players;
};

} // namespace metro
