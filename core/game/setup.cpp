#include "core/game/setup.h"

#include <QUuid>

namespace metro {

QString newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QString plainName(const QString &name)
{
    return name.normalized(QString::NormalizationForm_C).trimmed();
}

bool Setup::isSound() const
{
    const auto count = static_cast<int>(players.size());
    if (count < minPlayers || count > maxPlayers)
        return false;
    for (const Player &player : players) {
        if (player.team.has_value() != players.front().team.has_value()
            || (player.colour && std::ranges::count(players, player.colour, &Player::colour) > 1))
            return false;
    }
    const Seating seats = seating();
    const int teams = seats.teamCount();
    for (Seat seat = 0; seat < count && players.front().team; ++seat) {
        if (teams < 2 || count % teams != 0 || count == teams
            || players[seat].team != seats.teamOf(seat))
            return false;
    }
    return true;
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
    if (!crew.empty())
        seating.formTeams(1);
    return seating;
}

} // namespace metro
