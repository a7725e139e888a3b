#pragma once

#include "core/engine/parallel.h"
#include "core/rules/goal.h"
#include "core/rules/move.h"

namespace metro {

struct JobRecipe {
    /// For a job on a fresh board.
    static JobRecipe of(JobGoal::Kind kind);

    JobGoal::Kind kind = JobGoal::Kind::Total;
    int tilesToLay = 0;
    /// The number of named lines or of sights, or the length, if the kind has one.
    int size = 0;
    /// Whether luck alone may earn the first star.
    bool isGentle = false;
    /// Whether the free squares lie together, so that the eye can follow the lines among them.
    bool isOneSite = false;
};

struct MadeJob {
    int dealNumber = 0;
    std::vector<Move> opening;
    JobGoal goal;
    StarValues stars{};
    /// It earns three stars.
    std::vector<Move> solution{};
};

/// Tries boards until one has three distinct star values: the first within reach of a little care
/// and seldom of luck, and the third the median of so many @p games that follow the hints. The same
/// arguments give the same job.
MadeJob makeJob(const JobRecipe &recipe, std::uint64_t seed, int games, const Effort &effort = {});

enum class Builder : std::uint8_t {
    Random,
    /// Imagines four fillings of the board for each square, and never draws.
    Careful,
    FollowsHints
};
struct BuiltJob {
    int value = 0;
    std::vector<Move> moves;
};
/// So many @p games of @p job, by rising value. No builder knows the order of the pile.
std::vector<BuiltJob> buildJob(const MadeJob &job, Builder builder, int games, std::uint64_t seed,
                               const Effort &effort = {});

} // namespace metro
