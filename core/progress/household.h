#pragma once

#include "core/progress/achievements.h"
#include "core/progress/person.h"
#include "core/progress/rating.h"

#include <QHash>

namespace metro {

/// A person with all that they have earned.
struct Member {
    /// Those of the ladder and of the Works.
    int starCount() const;
    /// Whether they have a name, a rating or a star, and so are more than an empty seat.
    bool isSomebody() const;

    Person person;
    Rating rating = ratingOf({});
    Achievements achievements{};
    /// The id of the ladder duel that waits for them, if there is one.
    QString openDuel{};

    bool operator==(const Member &) const = default;
};

/// The part of the library that the window always has at hand: everything but games and series.
struct Household {
    /// Also by the id of somebody who was merged into them. Null for anybody else.
    const Member *find(const QString &id) const;
    /// With each person's present id, name and portrait. The seat of an erased person loses all
    /// three, and a person who is not known here stays as they are.
    Players upToDate(Players players) const;

    /// In the order in which they came.
    std::vector<Member> members;
    /// The id that each merged person now has, and an empty one for each erased person.
    QHash<QString, QString> formerIds;
    std::map<QDate, MedalGoals> goals;
    QMap<QString, QString> settings;

    bool operator==(const Household &) const = default;
};

/// A computer's level, and the rating of a person of the @p household who has one.
Strengths knownStrengths(const Players &players, const Household &household = {});

} // namespace metro
