#include "core/model/people.h"

#include "core/engine/ladder.h"
#include "core/model/library.h"
#include "core/model/preferences.h"
#include "core/storage/library/games.h"
#include "core/storage/library/people.h"
#include "core/text/narrator.h"

namespace metro {

People::People(Library &library, Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_library(library)
    , m_preferences(preferences)
{
    connect(&library, &Library::householdChanged, this, &People::followHousehold);
    followHousehold();
}

void People::followHousehold()
{
    const QString &id = m_newcomer.person.id;
    if (id.isEmpty() || m_library.household().formerIds.contains(id))
        m_newcomer = {{newId(), {}, portraitFor({})}};
    emit changed();
}

std::span<const Member> People::all() const
{
    const std::vector<Member> &members = m_library.household().members;
    return members.empty() ? std::span(&m_newcomer, 1) : std::span(members);
}

const Member &People::withId(const QString &id) const
{
    static const Member blank{};
    if (const Member *member = m_library.household().find(id))
        return *member;
    return id == m_newcomer.person.id ? m_newcomer : blank;
}

const Member &People::current() const
{
    const Member *chosen = m_library.household().find(m_preferences.currentPerson());
    return chosen ? *chosen : *std::ranges::max_element(all(), {}, [](const Member &member) {
        return member.rating.games;
    });
}

QString People::labelOf(const QString &id) const
{
    const auto nameOf = [](const Person &person) { return Narrator::nameOf(person.player(), 0); };
    const Person &person = withId(id).person;
    const QString name = nameOf(person);
    int rank = 1;
    for (const Member &other : all()) {
        if (other.person.id == person.id)
            break;
        rank += nameOf(other.person) == name ? 1 : 0;
    }
    return rank == 1 ? name : QStringLiteral("%1 (%2)").arg(name, QString::number(rank));
}

Players People::upToDate(Players players) const
{
    players = m_library.household().upToDate(players);
    QStringList seated;
    for (Player &player : players) {
        // Two who were merged may each have had a seat.
        if (!player.person.isEmpty()
            && (!exists(player.person) || seated.contains(player.person))) {
            player.person.clear();
            player.name.clear();
            player.portrait.reset();
        }
        seated << player.person;
    }
    return players;
}

void People::readCompanies()
{
    constexpr int recentGames = 100;
    m_companies = m_library.askOrEmpty(
        [](Database &db) { return Company::allIn(library::latestGames(db, recentGames)); });
}

HeadStarts People::headStartsFor(const Players &players) const
{
    std::vector<std::optional<int>> elos(players.size());
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        if (players[seat].computer)
            elos[seat] = eloOf(*players[seat].computer);
        else if (const Rating &rating = withId(players[seat].person).rating; rating.games > 0)
            elos[seat] = rating.elo;
    }
    return HeadStarts::suggestedFor(players, elos, m_companies);
}

bool People::haveSharedAGame(const QString &one, const QString &other) const
{
    return m_library.askOrEmpty(
        [&](Database &db) { return library::haveSharedAGame(db, one, other); });
}

void People::makeCurrent(const QString &id)
{
    m_preferences.setCurrentPerson(id);
    emit changed();
}

void People::keep(const QString &id)
{
    if (id == m_newcomer.person.id && !m_library.household().find(id))
        add(m_newcomer.person);
}

void People::add(const Person &person)
{
    m_library.write([person](Database &db) { library::addPerson(db, person); });
    m_library.catchUp();
}

void People::edit(const QString &id, const PersonEdit &edit)
{
    keep(id);
    m_library.write([id, edit](Database &db) { library::editPerson(db, id, edit); });
    m_library.catchUp();
}

void People::merge(const QString &from, const QString &into)
{
    m_library.write([from, into](Database &db) { library::mergePeople(db, from, into); });
    m_library.catchUp();
}

void People::erase(const QString &id)
{
    m_library.write([id](Database &db) { library::erasePerson(db, id); });
    m_library.catchUp();
}

} // namespace metro

#include "moc_people.cpp"
