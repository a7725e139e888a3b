#include "core/storage/library/series.h"

#include "core/storage/library/games.h"

namespace metro::library {

namespace {

const QByteArray gamesOfSeries = "FROM games WHERE origin = 'series' AND origin_key = ";

} // namespace

std::optional<Series> findSeries(Database &db, const QString &id)
{
    SqlRows row = db.run("SELECT first_deal, length FROM series WHERE id = ?", {id});
    if (!row.next())
        return std::nullopt;
    Series series{id, {}, row.text(0).toULongLong(), row.maybe<int>(1)};
    for (const QString &gameId :
         db.texts("SELECT id " + gamesOfSeries + "? ORDER BY origin_number", {id})) {
        const Game game = findGame(db, gameId).value();
        if (game.isFinished())
            series.add(game);
        else
            series.setup = game.save.setup;
        series.hasNextBegun = !game.isFinished() && !game.isOnlyLookedAt;
    }
    return series.setup.players.empty() ? std::nullopt : std::optional(series);
}

QByteArray openSeriesIds()
{
    return "SELECT id FROM series WHERE coalesce(length, " + QByteArray::number(Series::mostGames)
           + ") > (SELECT count(*) " + gamesOfSeries + "series.id AND finished = 1)";
}

std::optional<Series> latestOpenSeries(Database &db)
{
    return findSeries(db, db.value(openSeriesIds() + " ORDER BY (SELECT max(place) " + gamesOfSeries
                                   + "series.id) DESC LIMIT 1")
                              .toString());
}

void storeSeries(Database &db, const Series &series)
{
    db.run("INSERT INTO series VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
           {series.id, QString::number(series.firstDeal), series.length});
}

void endSeries(Database &db, const QString &id)
{
    db.run("UPDATE series SET length = (SELECT count(*) " + gamesOfSeries
               + "series.id AND finished = 1) WHERE id = ?",
           {id});
    settleSeries(db, id);
}

void settleSeries(Database &db, const QString &id)
{
    const int length =
        db.value("SELECT coalesce(length, ?) FROM series WHERE id = ?", {Series::mostGames, id})
            .toInt();
    QStringList strays;
    int kept = 0;
    int finished = 0;
    SqlRows row = db.run("SELECT id, origin_number, finished, deck IS NOT NULL " + gamesOfSeries
                             + "? ORDER BY origin_number, place",
                         {id});
    while (row.next()) {
        // A game has a place if all before it are finished.
        const int round = row.number(1);
        if (round != kept || round != finished || round >= length || !row.flag(3)) {
            strays << row.text(0);
            continue;
        }
        ++kept;
        finished += row.number(2);
    }
    for (const QString &game : std::as_const(strays)) {
        db.run("DELETE FROM games WHERE id = ? AND NOT listed", {game});
        makeFree(db, game);
    }
    // The series cannot go on across a gap, since the ids of its later games are taken.
    if (!strays.isEmpty() && kept == finished)
        db.run("UPDATE series SET length = ? WHERE id = ?", {finished, id});
    if (kept == 0)
        db.run("DELETE FROM series WHERE id = ?", {id});
}

void settleAllSeries(Database &db)
{
    for (const QString &id : db.texts("SELECT id FROM series UNION "
                                      "SELECT origin_key FROM games WHERE origin = 'series'"))
        settleSeries(db, id);
}

} // namespace metro::library
