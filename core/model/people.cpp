#include "core/model/people.h"

#include "core/engine/ladder.h"
#include "core/model/game_document.h"
#include "core/storage/people_format.h"
#include "core/text/narrator.h"

#include <QMutex>

namespace metro {

People::People(const GameDocument &document, const QString &dataFolder, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_path(dataFolder + QStringLiteral("/people.json"))
{
    connect(&document, &GameDocument::recorded, this, &People::reload);
    gather();
}

void People::readProfiles()
{
    const auto report = [this](const QString &text) { emit reported(text); };
    m_profiles = Stored(m_path, peopleFormat::profiles()).readOrReport(report).value_or(m_profiles);
    gather();
}

void People::reload()
{
    readProfiles();
    loadCareers();
    emit changed();
}

void People::loadCareers()
{
    m_loading.start(
        [record = m_document.record(), folder = m_document.autosave().folder(),
         revisions = m_revisions](const Effort &effort, auto &) {
            // A cancelled revision runs on, and holds the record's lock.
            static QMutex oneAtATime;
            const QMutexLocker turn(&oneAtATime);
            Loaded loaded;
            const auto report = [&](const QString &text) { loaded.reports << text; };
            try {
                for (const Record::Revision &revision : revisions)
                    record.revise(revision, report);
            } catch (const Failure &failure) {
                report(tr("The change has not reached every game on record. %1")
                           .arg(failure.message()));
            }
            const std::vector<ListedGame> games =
                listGames(record, folder, report, effort.cancelled);
            loaded.careers = careersOf(games);
            loaded.companies = Company::allIn(games);
            return loaded;
        },
        [this](const Loaded &loaded) {
            m_revisions.clear();
            m_careers = loaded.careers;
            m_companies = loaded.companies;
            gather();
            for (const QString &text : loaded.reports)
                emit reported(text);
            emit changed();
        });
}

void People::gather()
{
    m_all = m_profiles.people;
    for (const Career &career : m_careers) {
        if (!m_profiles.find(career.person))
            m_all.push_back({career.person, career.name});
    }
    if (m_all.empty())
        m_all.push_back(m_profiles.newcomer({}));
    const auto claim = [this](const Person &person) {
        return std::pair(person.id == m_profiles.current, careerOf(person.id).games);
    };
    m_current = std::ranges::max_element(m_all, {}, claim) - m_all.begin();
}

Person People::withId(const QString &id) const
{
    const auto found = std::ranges::find(m_all, id, &Person::id);
    return found == m_all.end() ? Person{id} : *found;
}

const Career &People::careerOf(const QString &id) const
{
    static const Career none{};
    const auto found = std::ranges::find(m_careers, id, &Career::person);
    return found == m_careers.end() ? none : *found;
}

HeadStarts People::headStartsFor(const Players &players) const
{
    const QStringList persons = personsOf(players);
    std::vector<std::optional<int>> elos(players.size());
    for (Seat seat = 0; seat < persons.size(); ++seat) {
        if (players[seat].computer)
            elos[seat] = eloOf(*players[seat].computer);
        else if (const Rating &rating = careerOf(persons[seat]).rating; rating.games > 0)
            elos[seat] = rating.elo;
    }
    return HeadStarts::suggestedFor(players, elos, m_companies);
}

QString People::labelOf(const QString &id) const
{
    const auto nameOf = [](const Person &person) {
        // The id of somebody without a name is their number at the table.
        return Narrator::nameOf(person.player(), std::max(person.id.mid(1, 1).toInt(), 1) - 1);
    };
    const QString name = nameOf(withId(id));
    int rank = 1;
    for (const Person &other : all()) {
        if (other.id == id)
            break;
        rank += nameOf(other) == name ? 1 : 0;
    }
    return rank == 1 ? name : QStringLiteral("%1 (%2)").arg(name, QString::number(rank));
}

bool People::store(const std::function<void(Profiles &)> &edit)
{
    const auto report = [this](const QString &text) { emit reported(text); };
    try {
        Stored(m_path, peopleFormat::profiles()).change(edit, report, atLength);
    } catch (const Failure &failure) {
        report(tr("This change to the people could not be saved. %1").arg(failure.message()));
        return false;
    }
    readProfiles();
    return true;
}

void People::makeCurrent(const QString &id)
{
    store([person = withId(id)](Profiles &profiles) { profiles.current = profiles.of(person).id; });
    emit changed();
}

void People::add(const QString &name)
{
    // Everybody gets a profile first, so that a namesake is somebody new.
    store([&name, known = all()](Profiles &profiles) {
        for (const Person &person : known)
            profiles.of(person);
        profiles.current = profiles.of(profiles.newcomer(name)).id;
    });
    emit changed();
}

void People::welcome(const std::vector<Person> &guests)
{
    const auto keep = [&](Profiles &profiles) {
        for (const Person &guest : guests)
            profiles.of(guest) = guest;
    };
    Profiles after = m_profiles;
    keep(after);
    if (after != m_profiles && store(keep))
        emit changed();
}

void People::change(const Person &person)
{
    const bool isRenamed = person.name != withId(person.id).name;
    if (store([&](Profiles &profiles) { profiles.of(person) = person; }) && isRenamed) {
        m_revisions << [person](RecordedGame &game) {
            for (RecordedGame::Result &result : game.results) {
                if (result.person == person.id) {
                    result.player.name = person.name;
                    result.player.person = person.id;
                }
            }
            return true;
        };
        emit revised(m_revisions.last());
        loadCareers();
    }
    emit changed();
}

void People::erase(const QString &id)
{
    if (!store([&](Profiles &profiles) {
            std::erase_if(profiles.people, [&](const Person &person) { return person.id == id; });
        }))
        return;
    m_revisions << [id](RecordedGame &game) {
        if (!game.hasPerson(id))
            return true;
        bool hasOthers = false;
        for (RecordedGame::Result &result : game.results) {
            if (result.person == id) {
                result.person = erasedPerson.toString();
                result.player.name.clear();
                result.player.portrait.reset();
            }
            // Said outright, since people without a name are known by their order.
            result.player.person = result.person;
            hasOthers =
                hasOthers || (!result.person.isEmpty() && !result.person.startsWith(erasedPerson));
        }
        return hasOthers;
    };
    std::erase_if(m_careers, [&](const Career &career) { return career.person == id; });
    gather();
    emit revised(m_revisions.last());
    emit erased(id);
    loadCareers();
    emit changed();
}

} // namespace metro
