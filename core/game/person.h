#pragma once

#include "core/game/setup.h"

#include <QMap>

namespace metro {

/// The aids that somebody has switched for themselves, by the key of the setting.
using AidChoices = QMap<QString, bool>;

/// What somebody has chosen about themselves. Their results are in the record.
struct Person {
    /// As a player at a table. It says who they are even after another name is typed there.
    Player player() const
    {
        return {.name = name, .computer = {}, .person = id, .portrait = portrait};
    }

    /// One of personsOf(). It never changes.
    QString id;
    QString name{};
    std::optional<int> portrait{};
    bool hasCoach = false;
    /// These follow the turn. An empty language is the window's.
    QString language{};
    bool hasLargeText = false;
    AidChoices aids{};

    bool operator==(const Person &) const = default;
};

/// The people at this computer who have chosen anything.
struct Profiles {
    const Person *find(const QString &id) const;
    /// The profile of @p person, which is added if it is new.
    Person &of(const Person &person);
    /// Somebody called @p name who is none of these. They own any results under that name alone.
    Person newcomer(const QString &name) const;
    /// Ties each person in @p players to the profile of their name, and keeps them from passing for
    /// somebody who used to have it.
    Players seated(Players players) const;

    std::vector<Person> people;
    /// Who last played alone.
    QString current;

    bool operator==(const Profiles &) const = default;
};

} // namespace metro
