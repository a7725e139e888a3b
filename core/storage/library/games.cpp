#include "core/storage/library/games.h"

#include "core/storage/job_format.h"
#include "core/storage/json_text.h"
#include "core/storage/library/columns.h"
#include "core/storage/library/people.h"
#include "core/storage/library/rewards.h"
#include "core/storage/library/series.h"

#include <QUuid>

namespace metro::library {

namespace {

/// Those of a job hold its crew.
void readSeats(Database &db, Game &game, bool isFinished)
{
    SqlRows row = db.run("SELECT coalesce(nullif(people.name, ''), seats.name), person, "
                         "coalesce(people.portrait, seats.portrait), computer, colour, team, "
                         "head_start, score, longest_line, won "
                         "FROM seats LEFT JOIN people ON people.id = person "
                         "WHERE game = ? ORDER BY seat",
                         {game.save.id});
    while (row.next()) {
        game.save.setup.players.push_back(
            {.name = row.text(0),
             .computer = row.has(3) ? std::optional(levelFrom(row.text(3))) : std::nullopt,
             .person = row.text(1),
             .portrait = row.maybe<int>(2),
             .colour = row.has(4) ? std::optional(fromKey(row.text(4), allColours)) : std::nullopt,
             .team = row.maybe<int>(5),
             .headStart = row.number(6)});
        if (isFinished)
            game.results.push_back({row.number(7), row.number(8), row.flag(9)});
    }
}

void readOpening(Database &db, Game &game)
{
    SavedGame &save = game.save;
    SqlRows row = db.run("SELECT moves, job FROM openings WHERE game = ?", {save.id});
    if (!row.next())
        return;
    if (row.number(0) > save.cursor)
        refuseRow();
    save.takeOpening(row.number(0));
    if (!row.has(1))
        return;
    try {
        save.job = JobFormat::readJob(JsonField(JsonText::parse(row.text(1).toUtf8())), save);
    } catch (const Failure &) {
        refuseRow();
    }
    if (game.isFinished())
        game.results = resultsAt(save.furthestPosition());
}

std::optional<BeforeHelp> readBeforeHelp(Database &db, const SavedGame &game)
{
    SqlRows row = db.run("SELECT seat, opponent, lead, tiles_left FROM before_help WHERE game = ?",
                         {game.id});
    if (!row.next() || game.playerCount() != minPlayers)
        return std::nullopt;
    return BeforeHelp{{row.number(0), levelFrom(row.text(1))}, row.number(2), row.number(3)};
}

QByteArray listedGames(const QString &person)
{
    return person.isEmpty() ? "SELECT id FROM games WHERE ? = '' AND listed "
                            : "SELECT id FROM seats JOIN games ON id = game "
                              "WHERE person = ? AND listed ";
}

/// As the library knows them now. Returns false if there were people, and all have been erased.
bool updatePlayers(Database &db, Players &players)
{
    QStringList seated;
    bool hasErased = false;
    for (Player &player : players) {
        const std::optional<Person> person = findPerson(db, player.person);
        const bool isErased = !person && wasErased(db, player.person);
        hasErased = hasErased || isErased;
        player.person.clear();
        // A file can name one person twice, as can a backup of two who have been merged since.
        if (person && !seated.contains(person->id))
            seated << (player.person = person->id);
        // A person's name and portrait are stored with the person alone.
        if (isErased || (!player.person.isEmpty() && !person->name.isEmpty()))
            player.name.clear();
        if (isErased || person)
            player.portrait.reset();
    }
    return !seated.isEmpty() || !hasErased;
}

void writeSeats(Database &db, const Game &game, const Players &players)
{
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        const Player &player = players[seat];
        const SeatResult result =
            game.isFinished() && !game.save.job ? game.results[seat] : SeatResult();
        db.run("REPLACE INTO seats VALUES (?, ?, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
               {game.save.id, seat, player.person, player.name, player.portrait,
                keyOrNull(player.computer), keyOrNull(player.colour), player.team, player.headStart,
                result.score, result.longestLine, result.won});
    }
}

void renameGuests(Database &db, const QString &game, const Players &players)
{
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        db.run("UPDATE seats SET name = ? WHERE game = ? AND seat = ? AND person IS NULL",
               {players[seat].name, game, seat});
    }
}

void writeEvents(Database &db, const SavedGame &game)
{
    for (const Event event : allEvents) {
        for (const Seat seat : game.events.of(event))
            db.run("INSERT OR IGNORE INTO events VALUES (?, ?, ?)", {game.id, seat, keyOf(event)});
    }
    if (const std::optional<BeforeHelp> &before = game.beforeHelp) {
        db.run("INSERT OR IGNORE INTO before_help VALUES (?, ?, ?, ?, ?)",
               {game.id, before->duel.seat, keyOf(before->duel.opponent), before->lead,
                before->tilesLeft});
    }
}

/// The origin is written only once, since another window may have made the game free.
void writeMoves(Database &db, const Game &game, std::optional<qint64> place)
{
    const SavedGame &save = game.save;
    db.run("INSERT INTO games VALUES (?, coalesce(?, (SELECT max(place) + 1 FROM games), 1), "
           "?, ?, ?, ?, 0, ?, 0, ?, ?, ?, ?, ?, 0, '', x'', 0) "
           "ON CONFLICT DO UPDATE SET place = excluded.place, date = excluded.date, "
           "finished = excluded.finished, moves = excluded.moves, cursor = 0",
           {save.id, place, keyOf(game.origin.kind), game.origin.key, game.origin.number, game.date,
            game.isFinished(), save.setup.rules.rotation, save.setup.rules.handSize,
            keyOf(save.setup.rules.shortLines),
            game.hasMoves ? std::optional(bytesOf(save.deck)) : std::nullopt,
            bytesOf(save.allMoves())});
    if (save.opening.empty())
        return;
    std::optional<QString> job;
    if (save.job)
        job = QString::fromUtf8(JsonText::oneLine(JobFormat::toJson(*save.job)));
    db.run("INSERT OR IGNORE INTO openings VALUES (?, ?, ?)",
           {save.id, static_cast<int>(save.opening.size()), job});
}

void keepOneOpenDuel(Database &db, const QString &id)
{
    db.run("UPDATE games SET origin = 'free', origin_number = 0 "
           "WHERE id = ? AND origin = 'ladder' AND listed AND NOT finished AND EXISTS ("
           "SELECT 1 FROM games other CROSS JOIN seats theirs ON theirs.game = other.id "
           "CROSS JOIN seats ours ON ours.game = games.id AND ours.person = theirs.person "
           "WHERE other.origin = 'ladder' AND other.origin_key = '' AND other.finished = 0 "
           "AND other.listed AND other.id <> games.id)",
           {id});
}

} // namespace

std::optional<Game> findGame(Database &db, const QString &id)
{
    SqlRows row = db.run("SELECT origin, origin_key, origin_number, date, listed, finished, "
                         "rotation, hand_size, short_lines, deck, moves, cursor, "
                         "file, file_digest, file_is_behind, "
                             + eventsColumn + " FROM games WHERE id = ?",
                         {id});
    if (!row.next())
        return std::nullopt;
    Game game{.save = {},
              .origin = {fromKey(row.text(0), allOrigins), row.text(1), row.number(2)},
              .date = row.date(3),
              .file = {row.text(12), row.bytes(13), row.flag(14)},
              .hasMoves = row.has(9),
              .isOnlyLookedAt = !row.flag(4)};
    SavedGame &save = game.save;
    save.id = id;
    save.setup.rules = {row.flag(6), row.number(7), fromKey(row.text(8), allShortLines)};
    save.events = eventsFrom(row.text(15));
    readSeats(db, game, row.flag(5));
    const bool isJob = game.origin.kind == Origin::Kind::Job;
    if (isJob)
        save.setup.crew = std::exchange(save.setup.players, Players(minPlayers));
    if (!save.setup.isSound() || save.setup.crew.empty() == isJob)
        refuseRow();
    if (game.hasMoves) {
        save.deck = deckFrom(row.bytes(9));
        save.moves = movesFrom(row.bytes(10), save.initialState());
        save = save.atFurthest();
        readOpening(db, game);
        save.cursor = std::clamp(row.number(11), 0, static_cast<int>(save.moves.size()));
    }
    if (save.job.has_value() != isJob)
        refuseRow();
    save.beforeHelp = readBeforeHelp(db, save);
    game.reward = findReward(db, id);
    return game;
}

std::vector<Game> gamesWithIds(Database &db, const QStringList &ids)
{
    std::vector<Game> games;
    for (const QString &id : ids) {
        try {
            if (const std::optional<Game> game = findGame(db, id))
                games.push_back(*game);
        } catch (const Failure &failure) {
            // One faulty game must not hide the others.
            if (failure.kind() != Failure::Kind::Refused)
                throw;
        }
    }
    return games;
}

QStringList gameIds(Database &db)
{
    return db.texts("SELECT id FROM games WHERE listed ORDER BY place, id");
}

std::vector<Game> latestGames(Database &db, int count, const QString &person)
{
    return gamesWithIds(
        db,
        db.texts(listedGames(person) + "AND origin <> 'job' ORDER BY place DESC, id DESC LIMIT ?",
                 {person, count}));
}

QString idOfCopy(const SavedGame &game, const SavedGame &other)
{
    const auto shared = std::ranges::mismatch(game.moves, other.moves).in1 - game.moves.begin();
    const auto parting = std::span(game.moves).first(std::min(shared + 1, std::ssize(game.moves)));
    return QUuid::createUuidV5({}, game.id.toUtf8() + bytesOf(game.deck) + bytesOf(parting))
        .toString(QUuid::WithoutBraces);
}

QString storeGame(Database &db, const Game &game, const Keeping &keeping)
{
    const SavedGame &save = game.save;
    Players players = save.setup.participants();
    if (!updatePlayers(db, players))
        return {};

    std::optional<Game> stored = findGame(db, save.id);
    // Until its first move, a game of a series can get other players.
    if (stored && stored->origin.kind == Origin::Kind::Series && stored->isOnlyLookedAt
        && stored->save.setup != save.setup) {
        db.run("DELETE FROM games WHERE id = ?", {save.id});
        stored.reset();
    }
    if (stored && !game.hasMoves)
        return save.id;
    const bool isSame = stored && stored->save.includes(save) && save.includes(stored->save);
    const bool isFinal = stored && stored->isFinished() && stored->counts().resultStands;
    const bool goesOn =
        stored && !isFinal
        && (save.includes(stored->save) || keeping.replacedMoves == stored->save.moves);
    if (stored && !isSame && !goesOn) {
        if (stored->save.includes(save))
            return save.id;
        Game copy = game.freeCopy(idOfCopy(save, stored->save));
        copy.file = game.file;
        return storeGame(db, copy, keeping);
    }

    // Once a game has ended, only other moves can change what is known of that ending.
    const bool hasEnded = isSame && stored->isFinished();
    if (!isSame || (game.isFinished() && !hasEnded))
        writeMoves(db, game, keeping.place);
    if (!hasEnded) {
        writeSeats(db, game, players);
        writeEvents(db, save);
        if (game.reward && (!stored || stored->origin == game.origin))
            storeReward(db, save.id, *game.reward);
    } else if (keeping.replacedMoves) {
        renameGuests(db, save.id, players);
    }
    db.run("UPDATE games SET listed = listed OR ?, cursor = ?, file = ?, file_digest = ?, "
           "file_is_behind = ? WHERE id = ?",
           {!game.isOnlyLookedAt, save.cursor, game.file.path, game.file.digest, game.file.isBehind,
            save.id});
    if (game.origin.kind == Origin::Kind::Ladder)
        keepOneOpenDuel(db, save.id);
    if (game.isFinished() && !game.isOnlyLookedAt && save.job && save.job->number > 0) {
        const int stars = save.job->starsOn(save.furthestPosition().board());
        for (const Player &member : players)
            storeJobStars(db, member.person, save.job->id, stars);
    }
    if (game.origin.kind == Origin::Kind::Daily && !game.isOnlyLookedAt)
        noteAttempt(db, findGame(db, save.id).value());
    return save.id;
}

QString keepGame(Database &db, const Game &game, const Keeping &keeping)
{
    const bool wasRated = findReward(db, game.save.id).has_value();
    QString id = storeGame(db, game, keeping);
    if (const std::optional<Game::Reward> reward = findReward(db, game.save.id);
        reward && !wasRated)
        rateAgain(db, reward->person);
    if (game.origin.kind == Origin::Kind::Series)
        settleSeries(db, game.origin.seriesId());
    return id;
}

void deleteGame(Database &db, const QString &id)
{
    const QString series =
        db.value("SELECT origin_key FROM games WHERE id = ? AND origin = 'series'", {id})
            .toString();
    QStringList ids{id};
    if (!series.isEmpty() && db.value("SELECT finished FROM games WHERE id = ?", {id}).toBool())
        ids = db.texts("SELECT id FROM games WHERE origin = 'series' AND origin_key = ?", {series});
    QSet<QString> rated;
    for (const QString &game : std::as_const(ids)) {
        if (const QVariant person = db.value("SELECT person FROM duels WHERE game = ?", {game});
            !person.isNull())
            rated << person.toString();
        db.run("DELETE FROM games WHERE id = ?", {game});
        // A first attempt stays spent, and can no longer be taken up.
        db.run("UPDATE attempts SET game = '' WHERE game = ? AND lead IS NULL", {game});
    }
    for (const QString &person : std::as_const(rated))
        rateAgain(db, person);
    settleSeries(db, series);
}

void putOnTable(Database &db, const QString &id)
{
    db.run("UPDATE games SET on_table = 1 WHERE id = ? AND NOT on_table", {id});
}

void takeOffTable(Database &db, const QString &id)
{
    // A game of a series says who sits where, even before its first move.
    db.run("DELETE FROM games WHERE id = ? AND NOT listed AND origin <> 'series'", {id});
    db.run("UPDATE games SET on_table = 0 WHERE id = ? AND on_table", {id});
}

std::vector<Game> gamesOnTables(Database &db)
{
    return gamesWithIds(db, db.texts("SELECT id FROM games WHERE on_table AND deck IS NOT NULL "
                                     "ORDER BY place DESC"));
}

QHash<QString, QString> openDuels(Database &db)
{
    QHash<QString, QString> duels;
    SqlRows row = db.run("SELECT person, id FROM games CROSS JOIN seats ON game = id "
                         "WHERE origin = 'ladder' AND origin_key = '' AND finished = 0 AND listed "
                         "AND person IS NOT NULL");
    while (row.next())
        duels.insert(row.text(0), row.text(1));
    return duels;
}

bool beganLastDuel(Database &db, const QString &person)
{
    return db
        .value("SELECT seat = 0 FROM seats JOIN games ON id = game WHERE person = ? "
               "AND origin = 'ladder' AND listed ORDER BY place DESC LIMIT 1",
               {person})
        .toBool();
}

std::optional<Game> latestJob(Database &db, const QString &person)
{
    const std::vector<Game> games = gamesWithIds(
        db, db.texts(listedGames(person) + "AND origin = 'job' ORDER BY place DESC LIMIT 1",
                     {presentId(db, person)}));
    return games.empty() ? std::nullopt : std::optional(games.front());
}

void makeFree(Database &db, const QString &id)
{
    db.run("UPDATE games SET origin = 'free', origin_key = '', origin_number = 0 WHERE id = ?",
           {id});
}

} // namespace metro::library
