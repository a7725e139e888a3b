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
    {-100, {{Style::CashesIn,        600},   10}},
    {  82, {{Style::MindsOwnLines,   400},    2}},
    { 265, {{Style::Gambles,         700},   35}},
    { 450, {{Style::RacesForCentre,  600},   48}},
    { 630, {{Style::NeverDraws,        0},   90}},
    { 810, {{Style::LongLines,       400},  106}},
    { 990, {{Style::CashesIn,        500},  190}},
    {1170, {{Style::Spoils,          400},  225}},
    {1350, {{Style::Gambles,         400},  290}},
    {1530, {{Style::MindsOwnLines,   150},  390}},
    {1710, {{Style::RacesForCentre,  300},  470}},
    {1890, {{Style::LongLines,       150},  640}},
    {2050, {{Style::Spoils,          150},  950}},
    {2180, {{Style::RacesForCentre,  100},    0, {3, 20, 0, 1}}},
    {2300, {{Style::Gambles,         100},    0, {4, 100, 2, 1}}},
    {2450, {{Style::LooksAhead,        0},    0, {12, 2600, 6, 3}}},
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
