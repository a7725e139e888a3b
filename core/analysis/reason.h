#pragma once

#include "core/engine/line_network.h"
#include "core/rules/route.h"
#include "core/rules/seat_view.h"

namespace metro {

/// What a placement does to one line, with its expected points without and with the move.
struct Reason {
    LineChange line;
    /// Whether the line is of the mover's team.
    bool isOwnLine = false;
    int pointsBefore = 0;
    int pointsAfter = 0;
    /// Whether the change is to the mover's advantage.
    bool helps = false;

    int change() const { return std::abs(pointsAfter - pointsBefore); }
    /// Whether the line runs over the tile, so that anybody can follow it.
    bool isOnTile() const { return line.after != line.before; }
};

/// The effects of a legal @p move, for and against, biggest first. A line that scores well is among
/// them even if that was expected. A draw has none.
std::vector<Reason> effectsOf(const Position &position, const Move &move);
std::optional<Reason> biggestEffectOf(const Position &position, const Move &move);

/// How the unseen tiles compare with the hand, if each is laid where it looks best.
struct DrawOdds {
    /// What speaks for a draw, if it is right.
    enum class Point : std::uint8_t { MostDoBetter, SomeDoFarBetter, SavesTile };

    int unseenCount() const;
    int betterCount() const;
    Point point() const;

    TileCounts unseen{};
    IndexSet betterDesigns{};
    /// By how much an unseen tile does better, on average. It may be negative.
    Worth meanGain = 0;
    /// The tile of the hand that they are compared with.
    Tile held{};
};

/// @p placement is the best move without drawing.
DrawOdds drawOddsOf(const SeatView &view, const Move &placement);

/// A move with its one main reason.
struct Advice {
    Move move;
    /// A draw has none, nor has a move that only does no harm.
    std::optional<Reason> reason{};
    /// Only where the question is whether to draw, and a tile of the hand is known.
    std::optional<DrawOdds> odds{};

    /// The line of the reason, if there is one.
    StationSet lines() const;
};

/// Says what speaks for a legal @p move. For a draw this searches for about 10 ms, unless it is
/// told the @p bestPlacement.
Advice adviceFor(const SeatView &view, const Move &move, std::optional<Move> bestPlacement = {});

} // namespace metro
