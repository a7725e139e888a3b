#include "core/storage/library/schema.h"

#include "core/storage/json_field.h"

#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace metro::library {

namespace {

// Every column that refers to another table begins an index, or erasing would read whole tables.
constexpr auto firstTables = R"(
CREATE TABLE people (
    place INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE CHECK (length(id) BETWEEN 1 AND 100),
    name TEXT NOT NULL CHECK (length(name) <= 400),
    portrait INTEGER NOT NULL CHECK (portrait BETWEEN 0 AND 999),
    coach INTEGER NOT NULL,
    language TEXT NOT NULL,
    large_text INTEGER NOT NULL
) STRICT;

CREATE TABLE aids (
    person TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    aid TEXT NOT NULL,
    is_on INTEGER NOT NULL,
    PRIMARY KEY (person, aid)
) STRICT, WITHOUT ROWID;

CREATE TABLE former_ids (
    id TEXT PRIMARY KEY,
    person TEXT REFERENCES people (id) ON DELETE SET NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX former_ids_by_person ON former_ids (person);

CREATE TABLE games (
    id TEXT NOT NULL PRIMARY KEY CHECK (id <> ''),
    place INTEGER NOT NULL,
    origin TEXT NOT NULL,
    origin_key TEXT NOT NULL,
    origin_number INTEGER NOT NULL CHECK (origin_number BETWEEN 0 AND 1000),
    date TEXT NOT NULL,
    listed INTEGER NOT NULL CHECK (listed IN (0, 1)),
    finished INTEGER NOT NULL CHECK (finished IN (0, 1)),
    on_table INTEGER NOT NULL DEFAULT 0,
    rotation INTEGER NOT NULL,
    hand_size INTEGER NOT NULL CHECK (hand_size BETWEEN 1 AND 3),
    short_lines TEXT NOT NULL,
    deck BLOB CHECK (length(deck) = 60),
    moves BLOB NOT NULL CHECK (length(moves) <= 360),
    cursor INTEGER NOT NULL CHECK (cursor BETWEEN 0 AND length(moves) / 3),
    file TEXT NOT NULL,
    file_digest BLOB NOT NULL,
    file_is_behind INTEGER NOT NULL,
    CHECK (deck IS NOT NULL OR (finished AND length(moves) = 0))
) STRICT;
CREATE INDEX games_in_order ON games (place, id, listed, finished);
CREATE INDEX games_by_origin ON games (origin, origin_key, finished, origin_number);
CREATE INDEX games_on_tables ON games (place) WHERE on_table;

CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL CHECK (seat BETWEEN 0 AND 5),
    person TEXT REFERENCES people (id),
    name TEXT NOT NULL CHECK (length(name) <= 400),
    portrait INTEGER CHECK (portrait BETWEEN 0 AND 999),
    computer TEXT,
    colour TEXT,
    team INTEGER CHECK (team BETWEEN 0 AND 2),
    head_start INTEGER NOT NULL CHECK (head_start BETWEEN 0 AND 200),
    score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 1000000),
    longest_line INTEGER NOT NULL CHECK (longest_line BETWEEN 0 AND 1000000),
    won INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person);

CREATE TABLE events (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL CHECK (seat BETWEEN 0 AND 5),
    kind TEXT NOT NULL,
    PRIMARY KEY (game, seat, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE before_help (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL CHECK (seat IN (0, 1)),
    opponent TEXT NOT NULL,
    lead INTEGER NOT NULL CHECK (lead BETWEEN -100000 AND 100000),
    tiles_left INTEGER NOT NULL CHECK (tiles_left BETWEEN 0 AND 60)
) STRICT, WITHOUT ROWID;

CREATE TABLE duels (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    person TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    opponent TEXT NOT NULL,
    lead REAL NOT NULL CHECK (lead BETWEEN -2000000 AND 2000000),
    luck REAL CHECK (luck BETWEEN -2000 AND 2000),
    rated INTEGER NOT NULL CHECK (rated BETWEEN 1 AND 3),
    variants INTEGER NOT NULL,
    counted INTEGER NOT NULL DEFAULT 0,
    rating_before INTEGER,
    rating INTEGER NOT NULL DEFAULT 0,
    stars INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE INDEX duels_by_person ON duels (person);

CREATE TABLE ratings (
    person TEXT PRIMARY KEY REFERENCES people (id) ON DELETE CASCADE,
    games INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    margin INTEGER NOT NULL,
    opponent TEXT NOT NULL,
    stars BLOB NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE series (
    id TEXT PRIMARY KEY CHECK (id <> ''),
    first_deal TEXT NOT NULL,
    length INTEGER CHECK (length BETWEEN 0 AND 30)
) STRICT, WITHOUT ROWID;

CREATE TABLE attempts (
    person TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    day TEXT NOT NULL CHECK (day IS date(day, '+0 days')),
    game TEXT NOT NULL,
    late INTEGER NOT NULL,
    lead INTEGER CHECK (lead BETWEEN -10000 AND 10000),
    helped INTEGER NOT NULL,
    completed INTEGER NOT NULL,
    medal INTEGER CHECK (medal BETWEEN 0 AND 2),
    PRIMARY KEY (person, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE goals (
    day TEXT PRIMARY KEY CHECK (day IS date(day, '+0 days')),
    bronze INTEGER NOT NULL CHECK (bronze BETWEEN -10000 AND 10000),
    silver INTEGER NOT NULL CHECK (silver BETWEEN -10000 AND 10000),
    gold INTEGER NOT NULL CHECK (gold BETWEEN -10000 AND 10000)
) STRICT, WITHOUT ROWID;

CREATE TABLE progress (
    person TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    item TEXT NOT NULL,
    value INTEGER NOT NULL CHECK (value >= 0 AND (kind <> 'puzzle' OR value <= 2)),
    PRIMARY KEY (person, kind, item)
) STRICT, WITHOUT ROWID;

CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE upkeep (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE earlier_files (
    digest BLOB PRIMARY KEY,
    is_taken INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE earlier_people (
    digest TEXT PRIMARY KEY,
    person TEXT NOT NULL
) STRICT, WITHOUT ROWID
)";

constexpr auto practiceTables = R"(
CREATE TABLE examined (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE mistakes (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL CHECK (seat BETWEEN 0 AND 5),
    moves BLOB NOT NULL CHECK (length(moves) BETWEEN 3 AND 360),
    solves INTEGER NOT NULL CHECK (solves BETWEEN 0 AND 4),
    practised TEXT CHECK (practised IS date(practised, '+0 days')),
    PRIMARY KEY (game, moves)
) STRICT, WITHOUT ROWID
)";

// The moves of a game include its opening, and its cursor does not.
constexpr auto worksTables = R"(
CREATE TABLE openings (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    moves INTEGER NOT NULL CHECK (moves BETWEEN 1 AND 120),
    job TEXT CHECK (length(job) <= 4000)
) STRICT, WITHOUT ROWID
)";

/// What each version of the format adds to the one before.
constexpr std::array<const char *, formatVersion> additions{firstTables, practiceTables,
                                                            worksTables};

int versionOf(Database &db)
{
    return db.value("PRAGMA user_version").toInt();
}

void raiseTo(Database &db, int version)
{
    if (versionOf(db) >= version)
        return;
    db.write([&] {
        // Another window may have come first.
        for (int done = versionOf(db); done < version; ++done) {
            for (const QByteArray &statement : QByteArray(additions.at(done)).split(';'))
                db.run(statement);
            db.run("PRAGMA user_version = " + QByteArray::number(done + 1));
        }
        db.run("PRAGMA application_id = " + QByteArray::number(applicationId));
    });
}

QStringList definitionsIn(Database &db)
{
    return db.texts("SELECT type || name || tbl_name || coalesce(sql, '') FROM sqlite_schema "
                    "ORDER BY name");
}

} // namespace

void completeTables(Database &db)
{
    raiseTo(db, formatVersion);
}

void requireOwnFormat(Database &db)
{
    const int version = versionOf(db);
    if (version > formatVersion)
        JsonField(QJsonObject{{u"version"_s, version}}).requireVersion(formatVersion);
    if (version < 1 || db.value("PRAGMA application_id") != applicationId)
        throw Failure(Database::damagedText(), Failure::Kind::Corrupt);
}

void requireSound(Database &db)
{
    requireOwnFormat(db);
    Database model(Database::pathInMemory());
    raiseTo(model, versionOf(db));
    if (definitionsIn(db) != definitionsIn(model)
        || db.value("PRAGMA integrity_check(1)") != u"ok"_s
        || db.run("PRAGMA foreign_key_check").next())
        throw Failure(Database::damagedText(), Failure::Kind::Corrupt);
}

} // namespace metro::library
