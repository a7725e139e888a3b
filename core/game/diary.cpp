#include "core/game/diary.h"

#include <algorithm>

namespace metro {

const Attempt *Diary::attemptOn(QDate date) const
{
    const auto found = days.find(date);
    return found == days.end() ? nullptr : &found->second;
}

std::optional<Solved> Diary::solved(const QString &puzzle) const
{
    const auto found = puzzles.find(puzzle);
    return found == puzzles.end() ? std::nullopt : std::optional(found->second);
}

int Diary::streak(QDate today) const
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

const Diary &Diaries::of(const QString &person) const
{
    static const Diary blank;
    const auto found = people.find(person);
    return found == people.end() ? blank : found->second;
}

std::optional<Medal> Diaries::medalOf(const QString &person, QDate date) const
{
    const Attempt *attempt = of(person).attemptOn(date);
    if (!attempt || !attempt->lead || attempt->helped || !goals.contains(date))
        return std::nullopt;
    const auto reached =
        std::ranges::count_if(goals.at(date), [&](int goal) { return *attempt->lead >= goal; });
    return reached > 0 ? std::optional(allMedals[reached - 1]) : std::nullopt;
}

void Diaries::erase(const QString &person)
{
    people.erase(person);
    std::erase_if(goals, [this](const auto &day) {
        return std::ranges::none_of(
            people, [&](const auto &other) { return other.second.days.contains(day.first); });
    });
}

} // namespace metro
