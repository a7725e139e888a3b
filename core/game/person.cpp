#include "core/game/person.h"

#include <QStringList>

namespace metro {

namespace {

QString unclaimed(QString id, const Profiles &profiles)
{
    while (profiles.find(id))
        id += u'*';
    return id;
}

} // namespace

const Person *Profiles::find(const QString &id) const
{
    const auto found = std::ranges::find(people, id, &Person::id);
    return found == people.end() ? nullptr : &*found;
}

Person &Profiles::of(const Person &person)
{
    const auto found = std::ranges::find(people, person.id, &Person::id);
    return found == people.end() ? people.emplace_back(person) : *found;
}

Person Profiles::newcomer(const QString &name) const
{
    return {unclaimed(personsOf({{name, {}}}).first(), *this), name};
}

Players Profiles::seated(Players players) const
{
    const QStringList byName = personsOf(players);
    QStringList taken;
    for (const Player &player : players)
        taken << player.person;
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        Player &player = players[seat];
        if (player.computer)
            continue;
        const auto known = std::ranges::find_if(people, [&](const Person &person) {
            if (!player.person.isEmpty())
                return person.id == player.person;
            if (person.name.isEmpty())
                return person.id == byName[seat];
            return plainName(person.name) == plainName(player.name) && !taken.contains(person.id);
        });
        if (known != people.end()) {
            player.name = known->name;
            player.person = known->id;
            player.portrait = known->portrait;
            taken << known->id;
        } else if (player.person.isEmpty() && find(byName[seat])) {
            player.person = unclaimed(byName[seat], *this);
        }
    }
    return players;
}

} // namespace metro
