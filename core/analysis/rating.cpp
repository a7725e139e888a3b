#include "core/analysis/rating.h"

#include "core/engine/ladder.h"

#include <cmath>
#include <unordered_set>
#include <utility>

namespace metro {

namespace {

// Strength is tracked in points of lead over random play, where it adds up and its noise is about
// normal. All the figures below are fitted to the matches of `./dev strength`.

/// Between equals the final lead has this standard deviation, which falls as they get stronger.
constexpr double weakSpread = 37;
constexpr double strongSpread = 19;
constexpr double strongElo = 1900;
constexpr double spreadPerElo = (weakSpread - strongSpread) / strongElo;
/// A lead of one standard deviation is worth this much Elo.
constexpr double eloPerSpread = 283;
constexpr double strongPoints = strongElo * (weakSpread + strongSpread) / 2 / eloPerSpread;

/// Wide gaps give less than their share of lead, as if no lead could pass this one.
constexpr double utmostLead = 420;
/// A rout shows only that the gap is at least this wide, so beating the weak again proves no more.
constexpr double routLead = 110;
/// What is left of the spread once luck is taken out.
constexpr double spreadWithoutLuck = 0.68;
/// Styles differ in how hard they beat the weak, by this share of the gap.
constexpr double gapDoubt = 0.15;
/// They also fare differently against the ladder, which no number of games evens out.
constexpr double styleDoubt = 4;

constexpr Level firstOpponent = Level::Stop2;
constexpr double newcomerDoubt = 90;
/// How far a person's strength may move from one game to the next, and on taking or dropping help.
constexpr double drift = 2;
constexpr double helpShift = 15;
/// A game was being lost if it stood this badly.
constexpr double losingLead = -10;

double square(double number)
{
    return number * number;
}

double spreadAt(double elo)
{
    return std::max(strongSpread, weakSpread - spreadPerElo * elo);
}

double pointsAt(double elo)
{
    if (elo > strongElo)
        return strongPoints + (elo - strongElo) * strongSpread / eloPerSpread;
    return elo * (weakSpread + spreadAt(elo)) / 2 / eloPerSpread;
}

double eloAt(double points)
{
    if (points > strongPoints)
        return strongElo + (points - strongPoints) * eloPerSpread / strongSpread;
    return (weakSpread - std::sqrt(square(weakSpread) - 2 * spreadPerElo * eloPerSpread * points))
           / spreadPerElo;
}

/// A normal belief about a strength in points: a Kalman filter.
struct Belief {
    double mean = pointsAt(eloOf(firstOpponent));
    double variance = square(newcomerDoubt);

    Belief after(Level opponent, const Rules &rules, const Standing &standing) const
    {
        const double progress = 1 - static_cast<double>(standing.tilesLeft) / tileCount;
        const double wholeLead = (standing.lead - standing.luck.value_or(0)) / progress;
        // Over a few tiles any lead would look like a rout.
        const double bound = std::min(routLead / progress, utmostLead / 2);
        const double lead = std::clamp(wholeLead, -bound, bound);
        const double stretch = 1 / (1 - std::abs(lead) / utmostLead);
        const double gap = lead * stretch;
        const double shown = pointsAt(eloOf(opponent)) + gap;
        if (lead != wholeLead && (shown - mean) * lead < 0)
            return *this;

        const double spread = spreadAt(eloOf(opponent)) * (standing.luck ? spreadWithoutLuck : 1)
                              * (rules == Rules{} ? 1 : 2);
        const double noise = square(spread * stretch) / progress + square(gapDoubt * gap);
        const double doubt = variance + square(drift);
        const double trust = doubt / (doubt + noise);
        return {mean + trust * (shown - mean), doubt * (1 - trust)};
    }
};

bool isRateable(const Standing &standing)
{
    return standing.tilesLeft >= 0 && standing.tilesLeft <= tileCount - minPlayers
           && std::isfinite(standing.lead + standing.luck.value_or(0));
}

/// What counts of a game that can't be won fairly any more.
std::optional<Standing> lossIn(const RatedGame &game)
{
    const bool wasLosing =
        game.beforeHelp && isRateable(*game.beforeHelp) && game.beforeHelp->lead <= losingLead;
    if (wasLosing && game.beforeHelp->lead < game.standing.lead)
        return game.beforeHelp;
    return isRateable(game.standing) && game.standing.lead < 0 ? std::optional(game.standing)
                                                               : std::nullopt;
}

class Rater
{
public:
    /// Returns whether @p game counted.
    bool add(const RatedGame &game)
    {
        const bool isNewDeal = game.deal == 0 || m_deals.insert(game.deal).second;
        if (!game.opponent)
            return false;
        const bool isOwnWork = isNewDeal && !game.seatsChanged;
        const bool isFair = isOwnWork && !game.helped;
        if (isOwnWork && isRateable(game.standing)) {
            if (std::exchange(m_wasHelped, game.helped) != game.helped)
                m_form.variance += square(helpShift);
            update(m_form, game, game.standing, true);
        }

        const std::optional<Standing> standing = isFair ? game.standing : lossIn(game);
        if (!standing || !isRateable(*standing))
            return false;
        update(m_strength, game, *standing, isFair);
        if (!isOwnWork)
            update(m_form, game, *standing, false);
        if (isFair && standing->tilesLeft == 0 && stopNumber(*game.opponent) > 0) {
            int &stars = m_stars[stopNumber(*game.opponent) - 1];
            while (stars < std::ssize(leadsForStars) && standing->lead >= leadsForStars[stars])
                ++stars;
        }
        return true;
    }

    int elo() const { return static_cast<int>(std::lround(eloAt(m_strength.mean))); }

    int margin() const
    {
        const double points = 1.96 * std::sqrt(m_strength.variance + square(styleDoubt));
        return static_cast<int>(
            std::lround((eloAt(m_strength.mean + points) - eloAt(m_strength.mean - points)) / 2));
    }

    Level opponent() const
    {
        return std::ranges::min(allStops, {}, [this](Level stop) {
            return std::abs(pointsAt(eloOf(stop)) - m_form.mean);
        });
    }

    const std::array<int, stopCount> &stars() const { return m_stars; }

private:
    static void update(Belief &belief, const RatedGame &game, const Standing &standing,
                       bool mayRise)
    {
        const bool standsWell =
            standing.tilesLeft == 0 || (standing.lead > 0 && standing.tilesLeft <= tileCount / 2);
        Belief next = belief.after(*game.opponent, game.rules, standing);
        if (standing.tilesLeft > 0 && standing.lead <= losingLead) {
            // Leaving a lost game must cost no less than losing it by as much.
            const Belief lost = belief.after(*game.opponent, game.rules, {standing.lead});
            next = lost.mean < next.mean ? lost : next;
        }
        if (next.mean <= belief.mean || (mayRise && standsWell))
            belief = next;
    }

    Belief m_strength;
    /// How the person plays as they like to, with help or without.
    Belief m_form;
    bool m_wasHelped = false;
    std::unordered_set<std::uint64_t> m_deals;
    std::array<int, stopCount> m_stars{};
};

} // namespace

Rating ratingOf(std::span<const RatedGame> games)
{
    Rater rater;
    Rating rating;
    rating.history.reserve(games.size());
    for (const RatedGame &game : games) {
        const bool counted = rater.add(game);
        rating.games += counted ? 1 : 0;
        rating.history.push_back({counted, rater.elo()});
    }
    rating.elo = rater.elo();
    rating.margin = rater.margin();
    rating.opponent = rater.opponent();
    rating.stars = rater.stars();
    return rating;
}

} // namespace metro
