#pragma once

#include "core/analysis/review.h"

namespace metro {

/// The one main thing that was wrong with a move.
struct Fault {
    enum class Kind : std::uint8_t {
        CashesInEarly,
        HelpsRivals,
        HarmsOwnLines,
        DrawsTooOften,
        DrawsTooRarely,
        LeavesRivalsAlone,
        ForgetsOwnLines,
    };
    static constexpr int kindCount = static_cast<int>(Kind::ForgetsOwnLines) + 1;

    /// Nothing where many small effects add up, or the cause lies several turns ahead.
    std::optional<Kind> kind;
    /// The better move. If its reason helps, that is what this move gains. Otherwise the reason is
    /// the harm of the played move.
    Advice advice;
    /// Whether somebody who looks carefully at the board can see it, with no thought of later
    /// turns.
    bool isPlain = false;
};

/// It has no kind unless the move was worse than good.
Fault faultOf(const Verdict &verdict);
/// The move itself with its reason if it was good, and else the better move of its fault.
Advice adviceOf(const Verdict &verdict);
/// Whether two mistakes missed the same chance, which often stays open for several turns.
bool missTheSameChance(const Verdict &one, const Verdict &other);

/// The grade of the best move on each legal square.
using SquareGrades = std::array<std::optional<Grade>, squareCount>;

/// The moves that the search has ranked keep their grades. The others are judged by one look of the
/// board network, and none of those is called the best.
SquareGrades squareGradesOf(const Verdict &verdict);

} // namespace metro
