#pragma once

#include <cstdint>
#include <iosfwd>

namespace metro::mining {

/// Writes the collection, as resources/puzzles has it. The same seed gives the same bytes.
void minePuzzles(std::ostream &out, std::uint64_t seed);

/// Writes the positions of the strategy lessons, as resources/lessons has them.
void mineExercises(std::ostream &out, std::uint64_t seed);
/// Writes the jobs of the Works, as resources/jobs has them, and prints who earns their stars.
void mineJobs(std::ostream &out, std::uint64_t seed);
/// Measures what the strategy lessons claim.
void measureClaims(std::ostream &out, std::uint64_t seed);

} // namespace metro::mining
