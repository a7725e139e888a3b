#pragma once

#include <span>
#include <vector>

namespace metro {

/// The points by which each player at one table is expected to trail the best of them, from their
/// ratings on the scale of eloOf(). @p playerCount also counts any players who are not in @p elos.
std::vector<double> expectedDeficits(std::span<const int> elos, int playerCount);

} // namespace metro
