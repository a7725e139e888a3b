#pragma once

#include <QDate>
#include <QString>

#include <array>
#include <map>
#include <optional>

namespace metro {

enum class Medal : std::uint8_t { Bronze, Silver, Gold };
inline constexpr std::array allMedals{Medal::Bronze, Medal::Silver, Medal::Gold};

/// The final lead that each medal takes, rising from bronze.
using MedalGoals = std::array<int, allMedals.size()>;

/// Somebody's first game on a daily deal, from its first move on.
struct Attempt {
    /// The id of that game.
    QString game;
    /// Whether it was begun too long after its day to count for a streak.
    bool late = false;
    /// Over the best opponent, at its first ending.
    std::optional<int> lead{};
    /// With a hint, a take-back or a changed table, which rules a medal out.
    bool helped = false;
    /// Whether this game or a later one on the same deal was finished.
    bool completed = false;

    bool operator==(const Attempt &) const = default;
};

enum class Solved : std::uint8_t { WithHints, Alone };

/// What one person has achieved in daily deals and puzzles.
struct Diary {
    const Attempt *attemptOn(QDate date) const;
    std::optional<Solved> solved(const QString &puzzle) const;
    /// The completed days in a row that reach @p today or the day before. It rests on the deals'
    /// dates alone, so no clock can count a day twice. A row that lies ahead, because the clock was
    /// set back, still holds.
    int streak(QDate today) const;

    std::map<QDate, Attempt> days;
    /// By the puzzle's id.
    std::map<QString, Solved> puzzles;

    bool operator==(const Diary &) const = default;
};

/// The diaries of everybody at this computer.
struct Diaries {
    /// @p person is one of personsOf().
    const Diary &of(const QString &person) const;
    std::optional<Medal> medalOf(const QString &person, QDate date) const;
    /// Also forgets the goals of the days that only they played.
    void erase(const QString &person);

    std::map<QString, Diary> people;
    /// Kept for each day that was played, so that better opponents in a later release take no medal
    /// away.
    std::map<QDate, MedalGoals> goals;

    bool operator==(const Diaries &) const = default;
};

} // namespace metro
