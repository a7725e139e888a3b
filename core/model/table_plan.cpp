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
    for (const Player &player : m_people.upToDate(players))
        m_places.push_back(placeFor(player));
    // A colour stays with its player from here on.
    for (Seat seat = 0; seat < count() && !isInGame(); ++seat)
        m_places[seat].player.colour = seating.colourOf(seat);
    m_teamCount = players.front().team ? seating.teamCount() : 0;
    settle();
}

TablePlan::Place TablePlan::placeFor(const Player &player) const
{
    if (player.portrait && (player.person.isEmpty() || isNameless(player)))
        return {.player = player,
                .unnamed = player.person,
                .portrait = *player.portrait % portraitCount};
    IndexSet atTable;
    for (const Place &place : m_places)
        atTable.insert(place.portrait);
    IndexSet inUse = atTable;
    for (const Member &member : m_people.all())
        inUse.insert(member.person.portrait % portraitCount);
    return {.player = player,
            .portrait = portraitFor({}, inUse.size() < portraitCount ? inUse : atTable)};
}

void TablePlan::settle()
{
    m_players.clear();
    for (const Place &place : m_places)
        m_players.push_back(place.player);
    m_players = m_people.upToDate(m_players);
    const int teams = teamCount();
    for (Seat seat = 0; seat < count(); ++seat) {
        if (!isInGame() && !m_players[seat].computer && m_players[seat].person.isEmpty())
            m_players[seat].portrait = m_places[seat].portrait;
        if (!m_places[seat].edits.empty())
            m_players[seat].portrait = personAt(seat).portrait;
        if (renamed().contains(seat))
            m_players[seat].name = nameAt(seat);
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
    Person person = m_people.withId(m_players[seat].person).person;
    if (person.id.isEmpty())
        person = {{}, nameAt(seat), portraitAt(m_players, seat)};
    for (const PersonEdit &edit : m_places[seat].edits)
        edit(person);
    return person;
}

QString TablePlan::personCalled(const QString &name, Seat seat) const
{
    for (const Member &member : m_people.all()) {
        const Seat theirs = seatOf(member.person.id);
        if (!plainName(name).isEmpty() && plainName(member.person.name) == plainName(name)
            && (theirs == nobody || theirs == seat))
            return member.person.id;
    }
    return {};
}

SeatSet TablePlan::renamed() const
{
    SeatSet seats;
    for (Seat seat = 0; seat < count(); ++seat) {
        const Place &place = m_places[seat];
        const bool mayRename = isInGame() || place.player.person == place.unnamed;
        if (mayRename && place.isRetyped && m_people.exists(place.player.person)
            && !isNameless(place.player)
            && place.player.name != m_people.withId(place.player.person).person.name)
            seats.insert(seat);
    }
    return seats;
}

Seat TablePlan::seatOf(const QString &id) const
{
    const auto seat =
        static_cast<Seat>(std::ranges::find(m_players, id, &Player::person) - m_players.begin());
    return seat == count() || m_players[seat].computer ? nobody : seat;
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
    const Player &former = m_places[seat].player;
    player.colour = former.colour;
    if (isInGame()) {
        player.team = former.team;
        player.headStart = former.headStart;
    }
    m_places[seat] = placeFor(player);
    settle();
}

void TablePlan::toggle(const Person &person)
{
    if (const Seat seat = seatOf(person.id); seat != nobody) {
        removeSeat(seat);
        return;
    }
    const auto isFree = [this](const Player &player) {
        return !player.computer && isNameless(player)
               && !m_people.withId(player.person).isSomebody();
    };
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
            m_places.push_back(placeFor({{}, {}, {}, {}, colour}));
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
    if (std::exchange(place.player.name, name) == name)
        return;
    place.isRetyped = true;
    if (!isInGame()) {
        // Somebody who is known brings their own choices. A newcomer may still be spelling theirs.
        QString person = personCalled(name, seat);
        if (const Seat theirs = seatOf(place.unnamed);
            person.isEmpty() && (theirs == nobody || theirs == seat))
            person = place.unnamed;
        place.player.person = person;
        if (!place.editsAreFor.isEmpty() && place.editsAreFor != person) {
            place.edits.clear();
            place.editsAreFor.clear();
        }
        place.player.portrait =
            person == place.unnamed ? std::optional(place.portrait) : std::nullopt;
        place.player.computer.reset();
    } else if (place.player.person.isEmpty() && !place.player.computer) {
        // A guest's portrait would follow the name, and push the other guests' along.
        place.player.portrait = portraitAt(m_players, seat);
    }
    settle();
}

void TablePlan::setComputer(Seat seat, std::optional<Level> level)
{
    Player &player = m_places[seat].player;
    // Before a game a computer replaces whoever sits there. In one, it stands in for them.
    if (!isInGame() && level.has_value() != player.computer.has_value()) {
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

void TablePlan::setPortrait(Seat seat, int portrait)
{
    m_places[seat].portrait = portrait;
    if (isInGame() || !m_players[seat].person.isEmpty() || !m_places[seat].edits.empty())
        changePerson(seat, [portrait](Person &person) { person.portrait = portrait; });
    else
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

void TablePlan::changePerson(Seat seat, const PersonEdit &edit)
{
    m_places[seat].edits.push_back(edit);
    if (!isNameless(m_players[seat]))
        m_places[seat].editsAreFor = m_players[seat].person;
    settle();
}

Players TablePlan::confirm()
{
    for (Seat seat = 0; seat < count(); ++seat) {
        const Player player = m_players[seat];
        std::vector<PersonEdit> edits = m_places[seat].edits;
        if (renamed().contains(seat))
            edits.emplace_back([name = player.name](Person &person) { person.name = name; });
        if (!player.person.isEmpty() && !edits.empty()) {
            m_people.edit(player.person, [edits](Person &person) {
                for (const PersonEdit &edit : edits)
                    edit(person);
            });
        } else if (player.person.isEmpty() && !player.computer
                   && (!edits.empty() || (!isInGame() && !isNameless(player)))) {
            Person newcomer = personAt(seat);
            newcomer.id = newId();
            m_people.add(newcomer);
            m_places[seat].player.person = newcomer.id;
        }
    }
    settle();
    return inTurnOrder();
}

} // namespace metro

#include "moc_table_plan.cpp"
