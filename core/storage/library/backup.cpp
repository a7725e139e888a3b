#include "core/storage/library/backup.h"

#include "core/storage/files.h"
#include "core/storage/library/columns.h"
#include "core/storage/library/games.h"
#include "core/storage/library/mistakes.h"
#include "core/storage/library/people.h"
#include "core/storage/library/rewards.h"
#include "core/storage/library/schema.h"
#include "core/storage/library/series.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

constexpr int sealBytes = 32;
constexpr int headerBytes = 100;

/// SQLite's own file is a whole number of pages.
bool hasSeal(qint64 size)
{
    constexpr int smallestPage = 512;
    return size % smallestPage == sealBytes;
}

bool beginsLikeLibrary(const QByteArray &bytes)
{
    constexpr int idOffset = 68;
    return bytes.size() >= headerBytes && bytes.startsWith("SQLite format 3")
           && qFromBigEndian<qint32>(bytes.constData() + idOffset) == library::applicationId;
}

bool mayReplaceWithBackup(const QString &path)
{
    QFile file(path);
    return !QFileInfo(path).isFile() || file.size() == 0
           || (hasSeal(file.size()) && file.open(QIODevice::ReadOnly)
               && beginsLikeLibrary(file.read(headerBytes)));
}

QString scratchPathIn(const QTemporaryDir &folder)
{
    if (!folder.isValid())
        throw Failure(Files::systemText(folder.errorString()));
    return folder.filePath(u"library.sqlite"_s);
}

/// A longer one could not be saved in a file.
void requireName(const QString &name)
{
    if (name.normalized(QString::NormalizationForm_C).toUcs4().size() > maxNameLength)
        library::refuseRow();
}

void addPeople(Database &db, const Household &theirs, Backup::Erased erased, Restored &restored)
{
    const Household ours = library::readHousehold(db);
    // Somebody who was merged away there, and is still here, is the person whom they became.
    for (const auto &[former, present] : theirs.formerIds.asKeyValueRange()) {
        if (const Member *member = ours.find(former);
            member && !present.isEmpty() && !ours.find(present)) {
            db.run("INSERT OR IGNORE INTO former_ids VALUES (?, ?)", {present, member->person.id});
        }
    }
    for (const Member &member : theirs.members) {
        const Person &person = member.person;
        requireName(person.name);
        const bool wasErased = library::wasErased(db, person.id);
        if (library::findPerson(db, person.id) || (wasErased && erased == Backup::Erased::StayAway))
            continue;
        db.run("DELETE FROM former_ids WHERE id = ?", {person.id});
        library::addPerson(db, person);
        ++restored.people;
        if (wasErased)
            restored.returned.push_back(person);
        for (const Member &other : ours.members) {
            if (plainName(other.person.name) == plainName(person.name)
                && theirs.find(other.person.id) == nullptr)
                restored.namesakes.emplace_back(person, other.person.id);
        }
    }
    for (const auto &[former, present] : theirs.formerIds.asKeyValueRange()) {
        if (const auto person = library::findPerson(db, present);
            person && !ours.find(former) && former != person->id)
            db.run("REPLACE INTO former_ids VALUES (?, ?)", {former, person->id});
    }
}

void addAchievements(Database &db, const Household &theirs)
{
    for (const auto &[day, goals] : theirs.goals)
        library::storeGoals(db, day, goals);
    for (const Member &member : theirs.members) {
        const QString id = library::presentId(db, member.person.id);
        for (const auto &[day, attempt] : member.achievements.days)
            library::storeAttempt(db, id, day, attempt);
        for (const auto &[puzzle, solved] : member.achievements.puzzles)
            library::storePuzzle(db, id, puzzle, solved);
        for (const auto &[job, stars] : member.achievements.jobs)
            library::storeJobStars(db, id, job, stars);
        for (const QString &exercise : member.achievements.exercises)
            library::storeExercise(db, id, exercise);
        if (member.achievements.bookmark
            && !db.run("SELECT 1 FROM progress WHERE person = ? AND kind = 'bookmark'", {id})
                    .next())
            library::storeBookmark(db, id, *member.achievements.bookmark);
        for (const FirstNote note : member.achievements.firstNotes)
            library::storeFirstNote(db, id, note);
    }
}

/// The scores must be those of the moves, and the origin one that the game can have.
void requireTrue(const Game &game)
{
    const SavedGame &save = game.save;
    const bool hasEnded = game.hasMoves && save.hasEnded();
    const std::vector<SeatResult> results =
        hasEnded ? resultsAt(save.furthestPosition(), save.events.resigned())
                 : std::vector<SeatResult>();
    if ((game.hasMoves && results != game.results) || save.events.resigned() >= save.playerCount()
        || (game.origin.kind == Origin::Kind::Daily && !game.origin.day().isValid())
        || (game.origin.kind == Origin::Kind::Ladder && !game.origin.key.isEmpty()))
        library::refuseRow();
    for (const Player &player : save.setup.participants()) {
        requireName(player.name);
        if (!player.person.isEmpty()
            && std::ranges::count(save.setup.participants(), player.person, &Player::person) > 1)
            library::refuseRow();
    }
}

void addGame(Database &db, Game game, qint64 place, const Restored &restored)
{
    requireTrue(game);
    std::optional<Game> here = library::findGame(db, game.save.id);
    // A game that came here in a file gives way, since only the backup knows what it counted for.
    if (here && here->origin.kind == Origin::Kind::File && here->origin != game.origin
        && (here->isOnlyLookedAt || game.save.includes(here->save))) {
        library::deleteGame(db, game.save.id);
        here.reset();
    }
    const bool isKnown = here && (!here->hasMoves || here->save.includes(game.save));
    if (!isKnown || (here->isOnlyLookedAt && !game.isOnlyLookedAt)
        || (game.isFinished() && !here->isFinished())) {
        // The file that it was saved in is on another computer, or has moved on since.
        game.file = {};
        // The counter must keep room to count on.
        library::storeGame(db, game, {.place = std::clamp<qint64>(place, 0, 1'000'000'000)});
        return;
    }
    for (const Person &person : restored.returned) {
        for (Seat seat = 0; seat < std::ssize(game.save.setup.participants()); ++seat) {
            if (game.save.setup.participants()[seat].person != person.id)
                continue;
            db.run("UPDATE seats SET person = ? WHERE game = ? AND seat = ? AND person IS NULL",
                   {person.id, game.save.id, seat});
        }
    }
}

} // namespace

void Backup::write(Database &db, const QString &path)
{
    if (!mayReplaceWithBackup(path))
        throw Failure(tr("That file is not a backup, so it is left as it is."));
    const QTemporaryDir scratch;
    db.copyTo(scratchPathIn(scratch));
    QByteArray bytes = Files::read(scratchPathIn(scratch), mostBytes);
    bytes += Files::digestOf(bytes);
    Files::write(path, bytes);
}

Restored Backup::restore(Database &db, const QString &path)
{
    // SQLite gets a copy, so that the backup stays as it is whatever SQLite makes of it.
    const QTemporaryDir scratch;
    {
        QByteArray bytes = Files::read(path, mostBytes + sealBytes);
        if (!beginsLikeLibrary(bytes))
            throw Failure(tr("It is not a backup of Metro."));
        if (hasSeal(bytes.size())) {
            const QByteArray seal = bytes.last(sealBytes);
            bytes.chop(sealBytes);
            if (seal != Files::digestOf(bytes))
                throw Failure(Database::damagedText());
        } else if (!hasSeal(bytes.size() + sealBytes)) {
            throw Failure(Database::damagedText());
        }
        Files::write(scratchPathIn(scratch), bytes);
    }
    try {
        Database source(scratchPathIn(scratch));
        library::requireSound(source);
        library::completeTables(source);
        Restored restored;
        db.write([&] { restored = add(db, source, Erased::ComeBack); });
        return restored;
    } catch (const Failure &failure) {
        // The caller must not take damage in the backup for damage in the library.
        throw Failure(failure.message());
    }
}

Restored Backup::add(Database &db, Database &source, Erased erased)
{
    const auto gameCount = [&db] {
        return db.value("SELECT count(*) FROM games WHERE listed").toInt();
    };
    const int gamesBefore = gameCount();
    const Household theirs = library::readHousehold(source);
    Restored restored;
    addPeople(db, theirs, erased, restored);
    addAchievements(db, theirs);
    library::addSettings(db, theirs.settings);
    for (SqlRows row = source.run("SELECT id, first_deal, length FROM series"); row.next();)
        library::storeSeries(db, {row.text(0), {}, row.text(1).toULongLong(), row.maybe<int>(2)});
    SqlRows row = source.run("SELECT id, place FROM games WHERE listed OR origin = 'series' "
                             "ORDER BY place, id");
    while (row.next())
        addGame(db, library::findGame(source, row.text(0)).value(), row.value(1).toLongLong(),
                restored);
    library::addMistakes(db, source);
    library::settleAllSeries(db);
    for (const Member &member : theirs.members)
        library::rateAgain(db, library::presentId(db, member.person.id));
    restored.games = gameCount() - gamesBefore;
    return restored;
}

} // namespace metro
