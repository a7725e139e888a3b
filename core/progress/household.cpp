#include "core/progress/household.h"

namespace metro {

int Member::starCount() const
{
    int count = rating.starCount();
    for (const auto &[job, stars] : achievements.jobs)
        count += stars;
    return count;
}

bool Member::isSomebody() const
{
    return !plainName(person.name).isEmpty() || rating.games > 0 || starCount() > 0;
}

const Member *Household::find(const QString &id) const
{
    const auto found = std::ranges::find(members, formerIds.value(id, id),
                                         [](const Member &member) { return member.person.id; });
    return found == members.end() ? nullptr : &*found;
}

Players Household::upToDate(Players players) const
{
    for (Player &player : players) {
        if (const Member *member = find(player.person)) {
            player.person = member->person.id;
            player.portrait = member->person.portrait;
            // A series gives a nameless person a name for its games, since their seat changes.
            if (!member->person.name.isEmpty())
                player.name = member->person.name;
        } else if (formerIds.contains(player.person)) {
            player.person.clear();
            player.name.clear();
            player.portrait.reset();
        }
    }
    return players;
}

Strengths knownStrengths(const Players &players, const Household &household)
{
    Strengths strengths;
    for (Seat seat = 0; const Player &player : players) {
        const Member *member = household.find(player.person);
        if (player.computer)
            strengths[seat] = Strength::of(*player.computer);
        else if (member != nullptr && member->rating.games > 0)
            strengths[seat] = {member->rating.elo, member->rating.margin / 2};
        ++seat;
    }
    return strengths;
}

} // namespace metro
