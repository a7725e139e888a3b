#include "core/model/table_plan.h"

namespace metro {

namespace {

bool isNameless(const Player &player)
{
    return plainName(player.name).isEmpty();
}

} // namespace

TablePlan::TablePlan(People &people, const Players &players, Stage stage, QObject *parent)
    : QObject(parent)
    , m_people(people)
    , m_stage(stage)
{
    seatAll(players);
    connect(&people, &People::changed, this, &TablePlan::settle);
}

void TablePlan::seatAll(const Players &players)
{
    const Seating seating = Setup{players, {}}.seating();
    m_places.clear();
    for (const Player &player : m_people.seated(players))
        m_places.push_back({player});
    // A colour stays with its player from here on.
    for (Seat seat = 0; seat < count() && !isInGame(); ++seat)
        m_places[seat].player.colour = seating.colourOf(seat);
    m_teamCount = players.front().team ? seating.teamCount() : 0;
    settle();
}

void TablePlan::settle()
{
    m_players.clear();
    for (const Place &place : m_places)
        m_players.push_back(place.player);
    m_players = m_people.seated(m_players);
    const int teams = teamCount();
    for (Seat seat = 0; seat < count(); ++seat) {
        if (const std::optional<Person> &choices = m_places[seat].choices)
            m_players[seat].portrait = choices->portrait;
        if (!isInGame())
            m_players[seat].team = teams > 0 ? std::optional(seat % teams) : std::nullopt;
    }
    emit changed();
}

Players TablePlan::inTurnOrder() const
{
    Players players = m_players;
    std::rotate(players.begin(), players.begin() + starter(), players.end());
    for (Seat seat = 0; seat < count() && !isInGame(); ++seat) {
        if (players[seat].colour == allColours[seat])
            players[seat].colour.reset();
    }
    return players;
}

Person TablePlan::personAt(Seat seat) const
{
    const QString id = personsOf(m_players).at(seat);
    Person person = m_places[seat].choices.value_or(m_people.withId(id));
    person.id = id;
    person.name = m_players[seat].name;
    return person;
}

Seat TablePlan::seatOf(const QString &id) const
{
    const auto seat = static_cast<Seat>(personsOf(m_players).indexOf(id));
    return seat < 0 || m_players[seat].computer ? nobody : seat;
}

Seat TablePlan::starter() const
{
    const auto found = std::ranges::find(m_places, true, &Place::starts);
    return found == m_places.end() ? 0 : static_cast<Seat>(found - m_places.begin());
}

bool TablePlan::allowsTeams(int teams) const
{
    return teams > 1 && count() > teams && count() % teams == 0;
}

void TablePlan::replace(Seat seat, Player player)
{
    player.colour = m_places[seat].player.colour;
    m_places[seat] = {player};
    settle();
}

void TablePlan::toggle(const Person &person)
{
    if (const Seat seat = seatOf(person.id); seat != nobody) {
        removeSeat(seat);
        return;
    }
    const auto isFree = [](const Player &player) { return !player.computer && isNameless(player); };
    const auto seat =
        static_cast<Seat>(std::ranges::find_if(m_players, isFree) - m_players.begin());
    if (seat == count())
        addSeat();
    if (seat < count())
        replace(seat, person.player());
}

void TablePlan::addSeat()
{
    for (const Colour colour : allColours) {
        if (std::ranges::count(m_players, colour, &Player::colour) == 0) {
            m_places.push_back({{{}, {}, {}, {}, colour}});
            break;
        }
    }
    settle();
}

void TablePlan::removeSeat(Seat seat)
{
    if (count() == minPlayers) {
        replace(seat, {});
        return;
    }
    m_places.erase(m_places.begin() + seat);
    settle();
}

void TablePlan::swapSeats(Seat one, Seat other)
{
    std::swap(m_places[one], m_places[other]);
    settle();
}

void TablePlan::setName(Seat seat, const QString &name)
{
    Place &place = m_places[seat];
    if (place.player.name == name)
        return;
    // Another name is another person, but a newcomer may still be spelling theirs.
    if (!m_players[seat].person.isEmpty() && !isNameless(m_players[seat]))
        place.choices.reset();
    place.player.name = name;
    place.player.person.clear();
    place.player.portrait.reset();
    if (!isInGame())
        place.player.computer.reset();
    // Somebody who is known brings their own choices.
    if (!m_people.seated({place.player}).front().person.isEmpty() && !isNameless(place.player))
        place.choices.reset();
    settle();
}

void TablePlan::setComputer(Seat seat, std::optional<Level> level)
{
    Player &player = m_places[seat].player;
    // Before a game a computer replaces a known person. In one, it stands in for them.
    if (level && !isInGame() && !m_players[seat].person.isEmpty()) {
        replace(seat, {{}, level});
        return;
    }
    player.computer = level;
    settle();
}

void TablePlan::setColour(Seat seat, Colour colour)
{
    const std::optional<Colour> former = m_places[seat].player.colour;
    for (Place &place : m_places) {
        if (place.player.colour == colour)
            place.player.colour = former;
    }
    m_places[seat].player.colour = colour;
    settle();
}

void TablePlan::setHeadStart(Seat seat, int points)
{
    m_places[seat].player.headStart = points;
    settle();
}

void TablePlan::setStarter(Seat seat)
{
    for (Seat other = 0; other < count(); ++other)
        m_places[other].starts = other == seat;
    settle();
}

void TablePlan::setTeamCount(int teams)
{
    m_teamCount = teams;
    settle();
}

void TablePlan::changePerson(Seat seat, const std::function<void(Person &)> &edit)
{
    Person person = personAt(seat);
    edit(person);
    m_places[seat].choices = person;
    settle();
}

Players TablePlan::confirm()
{
    std::vector<Person> guests;
    for (Seat seat = 0; seat < count(); ++seat) {
        const bool isNamed = !isInGame() && !isNameless(m_players[seat]);
        if (m_players[seat].computer || !(isNamed || m_places[seat].choices))
            continue;
        guests.push_back(personAt(seat));
        m_places[seat].player.person = guests.back().id;
    }
    m_people.welcome(guests);
    settle();
    return inTurnOrder();
}

} // namespace metro
