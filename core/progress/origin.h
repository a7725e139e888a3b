#pragma once

#include "core/game/saved_game.h"

#include <QDate>
#include <QString>

namespace metro {

/// What kind of game this is. It is stored with the game, and its caption, its rewards and "Play
/// again" all follow from it.
struct Origin {
    enum class Kind : std::uint8_t { Free, Ladder, Daily, Series, Job, File };

    static Origin ladder() { return {Kind::Ladder}; }
    static Origin daily(QDate day, bool isReplay)
    {
        return {Kind::Daily, day.toString(Qt::ISODate), isReplay ? 1 : 0};
    }
    /// A job stays a job, also as a copy or when it comes in a file.
    static Origin unlessJob(const SavedGame &game, Kind kind)
    {
        return {game.job ? Kind::Job : kind};
    }
    /// The first game of a series is round 0.
    static Origin series(const QString &id, int round) { return {Kind::Series, id, round}; }

    QDate day() const
    {
        return kind == Kind::Daily ? QDate::fromString(key, Qt::ISODate) : QDate();
    }
    /// Whether a daily deal comes after the person's first attempt at it.
    bool isReplay() const { return number > 0; }
    QString seriesId() const { return kind == Kind::Series ? key : QString(); }
    int round() const { return number; }

    Kind kind = Kind::Free;
    /// Each kind gives these two its own meaning, so a new kind needs no new column in the library.
    QString key{};
    int number = 0;

    bool operator==(const Origin &) const = default;
};

inline constexpr std::array allOrigins{Origin::Kind::Free,  Origin::Kind::Ladder,
                                       Origin::Kind::Daily, Origin::Kind::Series,
                                       Origin::Kind::Job,   Origin::Kind::File};

/// The word used in the library and by `metro games`.
std::string_view keyOf(Origin::Kind kind);

/// How a duel bears on its person's rating. The library stores these numbers.
enum class Rated : std::uint8_t {
    Never,
    /// A loss lowers the rating, and anything else does nothing.
    OnlyAsLoss,
    /// The same, but any result steers the suggested opponent.
    AsHelped,
    /// It also earns stars.
    Fully
};

struct WhatCounts {
    /// Whether help would still cost something, so that the person is asked first.
    bool isAtStake() const { return rating == Rated::Fully || medal; }

    Rated rating = Rated::Never;
    bool medal = false;
    /// Whether it is among people's games, wins and best scores.
    bool record = false;
    /// Whether its first ending is final. A different move after that starts a free copy.
    bool resultStands = false;

    bool operator==(const WhatCounts &) const = default;
};

/// The one place that says what a game counts for.
WhatCounts whatCounts(const Origin &origin, const Events &events);

} // namespace metro
