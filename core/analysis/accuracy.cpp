#include "core/analysis/accuracy.h"

#include "core/analysis/strength.h"
#include "core/engine/ladder.h"

#include <cmath>

namespace metro {

namespace {

/// A move that loses this much counts for half.
constexpr double halfLoss = 2 * onePoint;
constexpr int choicesForYardstick = 15;

// `./dev judgement yardstick` fits these: a stop's usual accuracy by its Elo, and its scatter.
constexpr double accuracyAtZero = 0.258;
constexpr double accuracyPerThousandElo = 0.296;
constexpr double scatterOfOneChoice = 0.555;
/// A margin of this many standard errors holds the true stop four times in five.
constexpr double scattersInRange = 1.28;

Yardstick yardstickOf(double share, int choices)
{
    const auto stopOf = [](double accuracy) {
        return stopNumber(nearestStop(
            static_cast<int>(1000 * (accuracy - accuracyAtZero) / accuracyPerThousandElo)));
    };
    // Rounding to the nearest stop widens the range by about 90 Elo each way, so that much is taken
    // off the margin.
    const double margin =
        scattersInRange * scatterOfOneChoice / std::sqrt(choices) - 0.09 * accuracyPerThousandElo;
    return {stopOf(share - margin), stopOf(share + margin)};
}

} // namespace

Accuracy accuracyOf(std::span<const Worth> losses)
{
    Accuracy accuracy{0, static_cast<int>(losses.size())};
    for (const Worth loss : losses)
        accuracy.share += std::exp2(-loss / halfLoss);
    accuracy.share /= std::max(accuracy.choices, 1);
    if (accuracy.choices >= choicesForYardstick)
        accuracy.yardstick = yardstickOf(accuracy.share, accuracy.choices);
    return accuracy;
}

std::optional<Accuracy> accuracyOf(const Review &review, Seat seat)
{
    std::vector<Worth> losses;
    for (const Verdict &verdict : review.verdicts) {
        if (verdict.seat() == seat && verdict.ranking.size() > 1)
            losses.push_back(verdict.loss);
    }
    if (losses.empty())
        return std::nullopt;
    Accuracy accuracy = accuracyOf(losses);
    // The yardstick was fitted to standard duels.
    const Position &position = review.verdicts.front().decision.view.position;
    if (position.playerCount() > minPlayers || position.rules() != Rules{})
        accuracy.yardstick.reset();
    return accuracy;
}

} // namespace metro
