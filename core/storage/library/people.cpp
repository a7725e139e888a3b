#include "core/storage/library/people.h"

#include "core/storage/library/columns.h"
#include "core/storage/library/games.h"
#include "core/storage/library/rewards.h"
#include "core/storage/library/series.h"

namespace metro::library {

namespace {

const QByteArray personRows = "SELECT id, name, portrait, coach, language, large_text FROM people ";

Person personIn(Database &db, const SqlRows &row)
{
    Person person{row.text(0), row.text(1), row.number(2), row.flag(3), {row.text(4), row.flag(5)}};
    for (SqlRows aid = db.run("SELECT aid, is_on FROM aids WHERE person = ?", {person.id});
         aid.next();)
        person.viewer.aids.insert(aid.text(0), aid.flag(1));
    return person;
}

void writePerson(Database &db, const Person &person)
{
    db.run("INSERT INTO people VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
           "name = excluded.name, portrait = excluded.portrait, coach = excluded.coach, "
           "language = excluded.language, large_text = excluded.large_text",
           {person.id, person.name, person.portrait, person.hasCoach, person.viewer.language,
            person.viewer.hasLargeText});
    db.run("DELETE FROM aids WHERE person = ?", {person.id});
    for (const auto &[aid, isOn] : person.viewer.aids.asKeyValueRange())
        db.run("INSERT INTO aids VALUES (?, ?, ?)", {person.id, aid, isOn});
}

/// Where both have attempted a daily deal, the attempt whose game came first stands.
void mergeAttempts(Database &db, const QString &from, const QString &into)
{
    const QByteArray placeOf = "(SELECT place FROM games WHERE id = %.game)";
    db.run("REPLACE INTO attempts SELECT ?, day, theirs.game, theirs.late, theirs.lead, "
           "theirs.helped, theirs.completed, theirs.medal FROM attempts theirs "
           "LEFT JOIN (SELECT * FROM attempts WHERE person = ?) ours USING (day) "
           "WHERE theirs.person = ? AND (ours.game IS NULL OR "
               + QByteArray(placeOf).replace('%', "theirs") + " < "
               + QByteArray(placeOf).replace('%', "ours") + ")",
           {into, into, from});
    db.run("UPDATE attempts SET completed = 1 WHERE person = ? "
           "AND day IN (SELECT day FROM attempts WHERE person = ? AND completed)",
           {into, from});
    for (const QString &game : db.texts("SELECT id FROM seats JOIN games ON id = game "
                                        "WHERE person = ? AND origin = 'daily' AND listed",
                                        {into}))
        noteAttempt(db, findGame(db, game).value());
}

} // namespace

Household readHousehold(Database &db)
{
    Household household;
    const QHash<QString, QString> duels = openDuels(db);
    for (SqlRows row = db.run(personRows + "ORDER BY place"); row.next();)
        household.members.push_back({.person = personIn(db, row), .openDuel = duels[row.text(0)]});
    readRewards(db, household);
    for (SqlRows row = db.run("SELECT id, person FROM former_ids"); row.next();)
        household.formerIds.insert(row.text(0), row.text(1));
    for (SqlRows row = db.run("SELECT key, value FROM settings"); row.next();)
        household.settings.insert(row.text(0), row.text(1));
    return household;
}

QString presentId(Database &db, const QString &id)
{
    return db.value("SELECT coalesce((SELECT person FROM former_ids WHERE id = ?), ?)", {id, id})
        .toString();
}

std::optional<Person> findPerson(Database &db, const QString &id)
{
    if (id.isEmpty())
        return std::nullopt;
    SqlRows row = db.run(personRows + "WHERE id = ?", {presentId(db, id)});
    return row.next() ? std::optional(personIn(db, row)) : std::nullopt;
}

bool wasErased(Database &db, const QString &id)
{
    return !id.isEmpty()
           && db.value("SELECT person IS NULL FROM former_ids WHERE id = ?", {id}).toBool();
}

bool hasFinishedAGame(Database &db, const QString &id)
{
    return db
        .run("SELECT 1 FROM seats JOIN games ON id = game WHERE person = ? AND finished AND listed "
             "AND origin <> 'job' LIMIT 1",
             {presentId(db, id)})
        .next();
}

bool haveSharedAGame(Database &db, const QString &one, const QString &other)
{
    return db
        .run("SELECT game FROM seats WHERE person = ? "
             "INTERSECT SELECT game FROM seats WHERE person = ?",
             {presentId(db, one), presentId(db, other)})
        .next();
}

void addPerson(Database &db, const Person &person)
{
    if (!findPerson(db, person.id) && !wasErased(db, person.id))
        writePerson(db, person);
}

void editPerson(Database &db, const QString &id, const PersonEdit &edit)
{
    if (std::optional<Person> person = findPerson(db, id)) {
        edit(*person);
        writePerson(db, *person);
    }
}

void mergePeople(Database &db, const QString &from, const QString &into)
{
    const std::optional<Person> leaving = findPerson(db, from);
    const std::optional<Person> staying = findPerson(db, into);
    if (!leaving || !staying || leaving->id == staying->id || haveSharedAGame(db, from, into))
        return;
    const SqlValues both{staying->id, leaving->id};
    if (const QHash<QString, QString> duels = openDuels(db); duels.contains(staying->id))
        makeFree(db, duels.value(leaving->id));
    if (staying->name.isEmpty())
        db.run("UPDATE people SET name = ? WHERE id = ?", {leaving->name, staying->id});
    db.run("UPDATE seats SET person = ? WHERE person = ?", both);
    db.run("UPDATE duels SET person = ? WHERE person = ?", both);
    db.run("UPDATE former_ids SET person = ? WHERE person = ?", both);
    // A person has one bookmark, and that of the one who stays stands.
    db.run("DELETE FROM progress WHERE kind = 'bookmark' AND EXISTS (SELECT 1 FROM progress "
           "WHERE person = ? AND kind = 'bookmark') AND person = ?",
           both);
    db.run("INSERT INTO progress SELECT ?, kind, item, value FROM progress WHERE person = ? "
           "ON CONFLICT DO UPDATE SET value = max(value, excluded.value)",
           both);
    mergeAttempts(db, leaving->id, staying->id);
    db.run("DELETE FROM people WHERE id = ?", {leaving->id});
    db.run("INSERT INTO former_ids (person, id) VALUES (?, ?)", both);
    rateAgain(db, staying->id);
}

void erasePerson(Database &db, const QString &id)
{
    const std::optional<Person> person = findPerson(db, id);
    if (!person)
        return;
    db.run("DELETE FROM games WHERE id IN (SELECT game FROM seats ours WHERE person = ? AND NOT "
           "EXISTS (SELECT 1 FROM seats WHERE game = ours.game AND person <> ours.person))",
           {person->id});
    db.run("UPDATE seats SET person = NULL, name = '' WHERE person = ?", {person->id});
    db.run("DELETE FROM people WHERE id = ?", {person->id});
    // The bare id stays, so that a window which still has their game cannot bring them back.
    db.run("INSERT INTO former_ids VALUES (?, NULL)", {person->id});
    db.run("REPLACE INTO upkeep VALUES ('erased', ?)", {person->id});
    settleAllSeries(db);
}

QString settingOf(Database &db, const QString &key)
{
    return db.value("SELECT value FROM settings WHERE key = ?", {key}).toString();
}

void storeSetting(Database &db, const QString &key, const QString &value)
{
    db.run("REPLACE INTO settings VALUES (?, ?)", {key, value});
}

void addSettings(Database &db, const QMap<QString, QString> &settings)
{
    for (const auto &[key, value] : settings.asKeyValueRange())
        db.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", {key, value});
}

} // namespace metro::library
