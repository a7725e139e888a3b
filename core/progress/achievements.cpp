#include "core/progress/achievements.h"

#include <algorithm>

namespace metro {

const Attempt *Achievements::attemptOn(QDate date) const
{
    const auto found = days.find(date);
    return found == days.end() ? nullptr : &found->second;
}

std::optional<Medal> Achievements::medalOn(QDate date) const
{
    const Attempt *attempt = attemptOn(date);
    return attempt ? attempt->medal : std::nullopt;
}

std::optional<Solved> Achievements::solved(const QString &puzzle) const
{
    const auto found = puzzles.find(puzzle);
    return found == puzzles.end() || found->second == Solved::NotYet ? std::nullopt
                                                                     : std::optional(found->second);
}

int Achievements::puzzlesSolved() const
{
    return static_cast<int>(std::ranges::count_if(
        puzzles, [](const auto &entry) { return entry.second != Solved::NotYet; }));
}

int Achievements::daysCompleted() const
{
    return static_cast<int>(
        std::ranges::count_if(days, [](const auto &entry) { return entry.second.completed; }));
}

int Achievements::streak(QDate today) const
{
    int length = 0;
    QDate last;
    for (const auto &[date, attempt] : days) {
        if (!attempt.completed || attempt.late)
            continue;
        const bool goesOn = length > 0 && last.addDays(1) == date;
        if (!goesOn && length > 0 && last >= today.addDays(-1))
            break;
        length = goesOn ? length + 1 : 1;
        last = date;
    }
    return length > 0 && last >= today.addDays(-1) ? length : 0;
}

int Achievements::longestStreak() const
{
    int longest = 0;
    int length = 0;
    QDate last;
    for (const auto &[date, attempt] : days) {
        if (!attempt.completed || attempt.late)
            continue;
        length = std::exchange(last, date).addDays(1) == date ? length + 1 : 1;
        longest = std::max(longest, length);
    }
    return longest;
}

std::optional<Medal> medalFor(int score, const MedalGoals &goals)
{
    const auto reached = std::ranges::count_if(goals, [score](int goal) { return score >= goal; });
    return reached > 0 ? std::optional(allMedals[reached - 1]) : std::nullopt;
}

} // namespace metro
