#include "core/ai/ladder.h"

#include "core/ai/first_sight.h"

namespace metro {

namespace {

struct Rung {
    int elo = 0;
    Character character;
};

// `./dev strength ladder` measures the Elo, and shows whether a changed row keeps its place.
// clang-format off
constexpr std::array<Rung, stopCount> ladder{{
//    Elo    style                  weight  care  candidates, rollouts, depth, choices
    {-100, {{Style::CashesIn,        600},    7}},
    {  75, {{Style::MindsOwnLines,   400},    4}},
    { 250, {{Style::Gambles,         700},   34}},
    { 435, {{Style::RacesForCentre,  600},   50}},
    { 610, {{Style::NeverDraws,        0},   94}},
    { 785, {{Style::LongLines,       400},  114}},
    { 965, {{Style::CashesIn,        500},  202}},
    {1140, {{Style::Spoils,          400},  238}},
    {1320, {{Style::Gambles,         400},  292}},
    {1495, {{Style::MindsOwnLines,   150},  412}},
    {1670, {{Style::RacesForCentre,  300},  465}},
    {1850, {{Style::LongLines,       150},  605}},
    {1995, {{Style::Spoils,          150}, 1000}},
    {2130, {{Style::RacesForCentre,  900},    0, {1, 12, 0, 1}}},
    {2260, {{Style::Spoils,          100},    0, {4, 60, 0, 1}}},
    {2400, {{Style::LooksAhead,        0},    0, {12, 2600, 6, 3}}},
}};
// clang-format on

/// In the order of allLevels, each from its matches against the nearest stops.
constexpr std::array<int, allLevels.size()> eloOfLevels{230, 655, 1410, 2090, 2230};

} // namespace

Move Character::choose(const SeatView &view, Random &random, const Effort &effort) const
{
    return foresight.candidates > 0 ? foreseenMove(view, foresight, taste, random.next(), effort)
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
