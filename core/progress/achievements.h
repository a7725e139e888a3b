#pragma once

#include <QDate>
#include <QString>

#include "core/progress/bookmark.h"
#include "core/progress/first_notes.h"
#include <array>
#include <map>
#include <optional>

namespace metro {

enum class Medal : std::uint8_t { Bronze, Silver, Gold };
inline constexpr std::array allMedals{Medal::Bronze, Medal::Silver, Medal::Gold};

/// The points that each medal takes, rising from bronze.
using MedalGoals = std::array<int, allMedals.size()>;

std::optional<Medal> medalFor(int score, const MedalGoals &goals);

/// Somebody's first game on a daily deal, from its first move on.
struct Attempt {
    /// Whether that game waits to be played on.
    bool isOpen() const { return !game.isEmpty() && !lead && !completed; }

    /// Whether the day's goals could still give it a medal.
    bool awaitsGoals() const { return score && !helped && !medal; }

    /// The id of that game. Empty if it was deleted before its end.
    QString game;
    /// Whether it was begun too long after its day to count for a streak.
    bool late = false;
    /// Over the best opponent, at its first ending.
    std::optional<int> lead{};
    /// Whether help or a changed seat ruled a medal out.
    bool helped = false;
    /// Whether this game or a later one on the same deal was finished.
    bool completed = false;
    /// Stored, so that other goals in a later release take no medal away.
    std::optional<Medal> medal{};
    /// Read from its game, if that is finished and has not been deleted.
    std::optional<int> score{};

    bool operator==(const Attempt &) const = default;
};

enum class Solved : std::uint8_t {
    /// Its hints were taken, so a later solution is one with hints.
    NotYet,
    WithHints,
    Alone
};

/// What one person has achieved in daily deals, lessons and puzzles.
struct Achievements {
    const Attempt *attemptOn(QDate date) const;
    std::optional<Medal> medalOn(QDate date) const;
    /// Nothing until it is solved.
    std::optional<Solved> solved(const QString &puzzle) const;
    int puzzlesSolved() const;
    int starsFor(const QString &job) const { return jobs.contains(job) ? jobs.at(job) : 0; }
    int daysCompleted() const;
    /// The completed days in a row that reach @p today or the day before. It rests on the deals'
    /// dates alone, so no clock can count a day twice. A row that lies ahead, because the clock was
    /// set back, still holds.
    int streak(QDate today) const;
    int longestStreak() const;

    std::map<QDate, Attempt> days;
    /// By the puzzle's id.
    std::map<QString, Solved> puzzles;
    /// Their best stars, by the id of each job of the Works that they have finished.
    std::map<QString, int> jobs;
    /// The ids of the lessons' exercises that they have done.
    std::set<QString> exercises;
    /// The lesson or puzzle that they last had open.
    std::optional<Bookmark> bookmark;
    /// The notes of a first game that they have read.
    std::set<FirstNote> firstNotes;

    bool operator==(const Achievements &) const = default;
};

} // namespace metro
