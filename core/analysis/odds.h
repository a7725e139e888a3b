#pragma once

#include "core/analysis/chance.h"
#include "core/analysis/strength.h"

namespace metro {

/// How weakness changes a game. `./dev judgement fit-odds` fits these figures. A table's weakness
/// is 0 for the top of the ladder and 1 for random play.
struct OddsModel {
    /// The share of expectedDeficits() that a whole game brings.
    double skill = 1.46;
    /// The power of the tiles left by which that shrinks.
    double skillPower = 1.2;
    /// The points that the player to move is about to give away, by weakness.
    double tempo = 3.14;
    /// Factors of the square of swingOf(), without weakness and by weakness.
    double swing = 0.2;
    double weakSwing = 2.8;
    /// What each tile left adds to the squared swing, by weakness.
    double weakTile = 1.96;
    /// How fast the swing falls with the number of teams, by weakness.
    double weakCrowd = 0.25;
};

/// What a position holds for these players, if they go on playing as well as they do. It rests on
/// what lies open on the table, so the forecast and the review can show the same figures.
class Odds
{
public:
    Odds(const Position &position, const Strengths &strengths);

    /// The likely final score of each seat.
    SeatWorths scores(const OddsModel &model = {}) const;
    /// Exact once the game is decided.
    Chances chances(const OddsModel &model = {}) const;
    double chanceOf(Seat seat) const { return chances()[m_position.seating().teamOf(seat)]; }

private:
    Position m_position;
    double m_weakness = 0;
    double m_swing = 0;
    /// The final scores that good play would bring.
    SeatWorths m_expected;
    /// What each seat's skill brings in a whole game, beyond that of the table's mean.
    std::array<double, maxPlayers> m_edges{};
    /// The standard error of an edge.
    double m_doubt = 0;
};

/// The chances before each of @p moves and after the last.
std::vector<Chances> oddsThrough(Position start, std::span<const Move> moves,
                                 const Strengths &strengths);

} // namespace metro
