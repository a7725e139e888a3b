#include "core/engine/ladder.h"

#include "core/engine/first_sight.h"

namespace metro {

namespace {

struct Rung {
    int elo = 0;
    Character character;
};

// `./dev strength ladder` measures the Elo, and shows whether a changed row keeps its place.
// clang-format off
constexpr std::array<Rung, stopCount> ladder{{
//    Elo    style                  weight  care  candidates, games, depth, choices, solved
    {-130, {{Style::CashesIn,        600},    7}},
    {  60, {{Style::MindsOwnLines,   400},    4}},
    { 240, {{Style::Gambles,         700},   34}},
    { 410, {{Style::RacesForCentre,  600},   50}},
    { 590, {{Style::NeverDraws,        0},   94}},
    { 780, {{Style::LongLines,       700},  120}},
    { 960, {{Style::CashesIn,        500},  202}},
    {1160, {{Style::Spoils,          400},  238}},
    {1320, {{Style::Gambles,         400},  292}},
    {1480, {{Style::MindsOwnLines,   150},  412}},
    {1650, {{Style::RacesForCentre,  300},  465}},
    {1840, {{Style::LongLines,       300},  660}},
    {2000, {{Style::Spoils,          150}, 1000}},
    {2130, {{Style::RacesForCentre,  700},    0, {1, 12, {0, 1}}}},
    {2270, {{Style::Spoils,           90},    0, {6, 320, {2, 1}}}},
    {2420, {{Style::LooksAhead,        0},    0, {12, 11000, {6, 3}, 5}}},
}};
// clang-format on

/// The Elo of each of classicLevels, measured in a match against the stop nearest to it in
/// strength.
constexpr std::array<int, classicLevels.size()> eloOfLevels{240, 720, 1550, 2220, 2380};

} // namespace

Move Character::choose(const SeatView &view, Random &random, const Effort &effort) const
{
    return plan.candidates > 0 ? bestMove(view, plan, taste, random.next(), effort)
                               : firstSightMove(view, care, taste, random);
}

const Character &characterOf(Level stop)
{
    return ladder.at(stopNumber(stop) - 1).character;
}

Style styleOf(Level level)
{
    return stopNumber(level) > 0 ? characterOf(level).taste.style : Style::Plain;
}

int eloOf(Level level)
{
    return stopNumber(level) > 0 ? ladder[stopNumber(level) - 1].elo
                                 : eloOfLevels[static_cast<int>(level)];
}

} // namespace metro
