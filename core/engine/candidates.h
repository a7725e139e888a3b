#pragma once

#include "core/engine/appraisal.h"

namespace metro {

/// The expected lead of the team of @p seat, given the expected @p scores: over its rivals' mean at
/// first, and over the strongest of them as it becomes clear who that is.
Worth winningLead(const SeatWorths &scores, const Position &position, Seat seat);

/// Each different placement, by falling Appraisal::gain().
std::vector<RatedMove> ratedPlacements(const SeatView &view, const Appraisal &appraisal);

/// The moves worth a search: up to @p count placements, best first, then a draw if it is legal.
std::vector<Move> candidateMoves(const SeatView &view, int count);

} // namespace metro
