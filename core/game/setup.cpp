#include "core/game/setup.h"

namespace metro {

QString plainName(const QString &name)
{
    return name.normalized(QString::NormalizationForm_C).trimmed();
}

Seating Setup::seating() const
{
    Seating seating(static_cast<int>(players.size()));
    IndexSet freeColours = Seating(maxPlayers).seats();
    Team lastTeam = 0;
    for (const Seat seat : seating.seats()) {
        seating.setHeadStart(seat, players[seat].headStart);
        lastTeam = std::max(lastTeam, players[seat].team.value_or(0));
        if (const std::optional<Colour> colour = players[seat].colour) {
            seating.setColour(seat, *colour);
            freeColours = freeColours - IndexSet(1U << static_cast<int>(*colour));
        }
    }
    // Whoever finds the colour of their seat taken gets one that no seat has a claim to.
    IndexSet spare = freeColours;
    for (const Seat seat : seating.seats())
        spare = spare - IndexSet(players[seat].colour ? 0 : 1U << seat);
    for (const Seat seat : seating.seats()) {
        if (!players[seat].colour && !freeColours.contains(seat)) {
            seating.setColour(seat, allColours[spare.first()]);
            spare = spare - IndexSet(1U << spare.first());
        }
    }
    if (players.front().team)
        seating.formTeams(lastTeam + 1, *players.front().team);
    return seating;
}

QStringList personsOf(const Players &players)
{
    QStringList persons;
    int people = 0;
    for (const Player &player : players) {
        QString known = player.person;
        if (!player.computer) {
            ++people;
            if (known.isEmpty())
                known = plainName(player.name);
            // Numbered among the people, so that changing places with a computer is free.
            if (known.isEmpty())
                known = u'#' + QString::number(people);
        }
        QString person = known;
        for (int namesake = 2; !known.isEmpty() && persons.contains(person); ++namesake)
            person = known + u'#' + QString::number(namesake);
        persons << person;
    }
    return persons;
}

} // namespace metro
