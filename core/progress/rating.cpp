#include "core/progress/rating.h"

#include "core/engine/ladder.h"

#include <cmath>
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

Level stopNear(double points)
{
    return std::ranges::min(
        allStops, {}, [points](Level stop) { return std::abs(pointsAt(eloOf(stop)) - points); });
}

/// A normal belief about a strength in points: a Kalman filter.
struct Belief {
    double mean = pointsAt(eloOf(firstOpponent));
    double variance = square(newcomerDoubt);

    Belief after(const RatedGame &game, const Standing &standing) const
    {
        const Level opponent = game.opponent;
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
                              * (game.hasVariants ? 2 : 1);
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
    Rating::Step add(const RatedGame &game)
    {
        const bool isFair = game.rated == Rated::Fully;
        const bool wasHelped = game.rated == Rated::AsHelped;
        if ((isFair || wasHelped) && isRateable(game.standing)) {
            if (std::exchange(m_wasHelped, wasHelped) != wasHelped)
                m_form.variance += square(helpShift);
            m_form = m_form.after(game, game.standing);
        }
        const std::optional<Standing> standing = isFair ? game.standing : lossIn(game);
        if (game.rated == Rated::Never || !standing || !isRateable(*standing))
            return {false, elo()};
        if (!isFair) {
            lower(m_strength, game, *standing);
            if (!wasHelped)
                lower(m_form, game, *standing);
            return {true, elo()};
        }
        m_strength = m_strength.after(game, *standing);
        const auto isReached = [&](int lead) { return standing->lead >= lead; };
        const bool isOnLadder = stopNumber(game.opponent) > 0;
        return {true, elo(),
                isOnLadder ? static_cast<int>(std::ranges::count_if(leadsForStars, isReached)) : 0};
    }

    int elo() const { return static_cast<int>(std::lround(eloAt(m_strength.mean))); }

    int margin() const
    {
        const double points = 1.96 * std::sqrt(m_strength.variance + square(styleDoubt));
        return static_cast<int>(
            std::lround((eloAt(m_strength.mean + points) - eloAt(m_strength.mean - points)) / 2));
    }

    Level opponent() const { return stopNear(m_form.mean); }

private:
    /// Takes in a loss that may cost points, but never earn any.
    static void lower(Belief &belief, const RatedGame &game, const Standing &standing)
    {
        Belief next = belief.after(game, standing);
        if (standing.tilesLeft > 0) {
            // Getting help in a lost game must cost no less than losing it by as much.
            const Belief lost = belief.after(game, {standing.lead});
            next = lost.mean < next.mean ? lost : next;
        }
        if (next.mean <= belief.mean)
            belief = next;
    }

    Belief m_strength;
    /// How the person plays as they like to, with help or without.
    Belief m_form;
    bool m_wasHelped = false;
};

} // namespace

std::optional<RatedGame> ratedGameOf(const SavedGame &game, const Origin &origin,
                                     const Standing &standing)
{
    const std::optional<Duel> duel = game.duel();
    if (!duel)
        return std::nullopt;
    Events events = game.events;
    // A file may say that the computer had help, which is no fault of the person's.
    events.remove(Event::OtherHelp, 1 - duel->seat);
    RatedGame rated{duel->opponent, standing, whatCounts(origin, events).rating,
                    game.setup.rules != Rules() || game.setup.hasOpening};
    if (events.has(Event::Resignation))
        rated.standing = {std::min(standing.lead, -1.0)};
    if (game.beforeHelp)
        rated.beforeHelp = Standing{game.beforeHelp->lead / 100.0, {}, game.beforeHelp->tilesLeft};
    return rated.rated == Rated::Never ? std::nullopt : std::optional(rated);
}

int expectedLead(int elo, Level opponent)
{
    const double gap = pointsAt(elo) - pointsAt(eloOf(opponent));
    return static_cast<int>(std::lround(gap / (1 + std::abs(gap) / utmostLead)));
}

Rating ratingOf(std::span<const RatedGame> games)
{
    Rater rater;
    Rating rating;
    rating.history.reserve(games.size());
    for (const RatedGame &game : games) {
        const Rating::Step step = rating.history.emplace_back(rater.add(game));
        rating.games += step.counted ? 1 : 0;
        if (step.stars > 0) {
            int &best = rating.stars[stopNumber(game.opponent) - 1];
            best = std::max(best, step.stars);
        }
    }
    rating.elo = rater.elo();
    rating.margin = rater.margin();
    rating.opponent = rater.opponent();
    return rating;
}

} // namespace metro
