#include "core/storage/library/mistakes.h"

#include "core/storage/library/columns.h"
#include "core/storage/library/games.h"
#include "core/storage/library/people.h"

namespace metro::library {

namespace {

/// A mistake is known by the moves up to it, since the end of its game can be undone and replaced.
QByteArray movesThrough(const SavedGame &game, int index)
{
    return bytesOf(std::span(game.moves).first(index + 1));
}

/// Nothing if the game is faulty, or these are not moves of it.
std::optional<Mistake> mistakeIn(Database &db, const QString &id, const QByteArray &moves,
                                 int solves)
{
    try {
        const std::optional<Game> game = findGame(db, id);
        if (!game || !game->hasMoves)
            return std::nullopt;
        Mistake mistake{game->save, solves};
        mistake.game.moves = movesFrom(moves, game->save.initialState());
        mistake.game.cursor = static_cast<int>(mistake.game.moves.size()) - 1;
        mistake.game.events = {};
        return mistake.game.stateAtCursor().position().isOver() ? std::nullopt
                                                                : std::optional(mistake);
    } catch (const Failure &failure) {
        if (failure.kind() != Failure::Kind::Refused)
            throw;
        return std::nullopt;
    }
}

} // namespace

QStringList unexaminedGames(Database &db)
{
    return db.texts(
        "SELECT id FROM (SELECT id FROM games WHERE listed AND finished AND origin <> 'job' "
        "ORDER BY place DESC, id DESC LIMIT 3) WHERE id NOT IN examined "
        "AND EXISTS (SELECT 1 FROM seats WHERE game = id AND person IS NOT NULL)");
}

void storeMistakes(Database &db, const SavedGame &game, const std::vector<int> &moves)
{
    if (!db.run("SELECT 1 FROM games WHERE id = ? AND id NOT IN examined", {game.id}).next())
        return;
    db.run("INSERT INTO examined VALUES (?)", {game.id});
    SavedGame before = game;
    for (const int move : moves) {
        before.cursor = move;
        db.run("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, 0, NULL)",
               {game.id, before.stateAtCursor().position().turn(), movesThrough(game, move)});
    }
}

Practice practiceOf(Database &db, const QString &person, QDate today)
{
    const QByteArray own =
        " FROM seats JOIN mistakes USING (game, seat) JOIN games ON id = game WHERE person = ? ";
    const QString id = presentId(db, person);
    const int room = Mistake::mostInADay
                     - db.value("SELECT count(*)" + own + "AND practised = ?", {id, today}).toInt();
    Practice practice;
    // Those that are under way come first, so that they keep their rhythm however many new ones
    // wait.
    SqlRows row =
        db.run("SELECT game, mistakes.moves, solves, coalesce(practised, date)" + own
                   + "ORDER BY practised IS NULL, solves DESC, place DESC, mistakes.moves",
               {id});
    while (row.next()) {
        const int solves = row.number(2);
        if (solves >= Mistake::solvesToLearn) {
            ++practice.learnt;
            continue;
        }
        const QDate day = Mistake::returnDay(solves, row.date(3), today);
        if (day > today || std::ssize(practice.due) >= room) {
            const QDate next = std::max(day, today.addDays(1));
            practice.nextDay = practice.waiting++ == 0 ? next : std::min(practice.nextDay, next);
        } else if (const auto mistake = mistakeIn(db, row.text(0), row.bytes(1), solves)) {
            practice.due.push_back(*mistake);
        }
    }
    return practice;
}

void notePractice(Database &db, const Mistake &mistake, bool isSolved, QDate today)
{
    db.run("UPDATE mistakes SET solves = ?, practised = ? WHERE game = ? AND moves = ? AND "
           "practised IS NOT ?",
           {isSolved ? mistake.solves + 1 : 0, today, mistake.game.id,
            movesThrough(mistake.game, mistake.game.cursor), today});
}

void addMistakes(Database &db, Database &source)
{
    for (const QString &game : source.texts("SELECT game FROM examined"))
        db.run("INSERT OR IGNORE INTO examined SELECT id FROM games WHERE id = ?", {game});
    for (SqlRows row = source.run("SELECT * FROM mistakes"); row.next();) {
        db.run("INSERT INTO mistakes SELECT id, ?, ?, ?, ? FROM games WHERE id = ? "
               "ON CONFLICT DO UPDATE SET solves = excluded.solves, practised = excluded.practised "
               "WHERE excluded.practised > coalesce(practised, '')",
               {row.number(1), row.bytes(2), row.number(3), row.maybe<QString>(4), row.text(0)});
    }
}

} // namespace metro::library
