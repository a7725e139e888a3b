#include "core/storage/library/album.h"

#include "core/progress/series.h"
#include "core/storage/library/columns.h"
#include "core/storage/library/people.h"
#include "core/storage/library/series.h"

#include <QSet>

namespace metro::library {

namespace {

QByteArray conditionFor(Shelf shelf)
{
    switch (shelf) {
    case Shelf::Unfinished:
        // That index has all that is needed to skip the finished games.
        return " AND id IN (SELECT id FROM games INDEXED BY games_in_order WHERE NOT finished "
               "UNION SELECT id FROM games WHERE origin = 'series' AND origin_key IN ("
               + openSeriesIds() + "))";
    case Shelf::Duels: return " AND origin = 'ladder'";
    case Shelf::Works: return " AND origin = 'job'";
    case Shelf::Daily: return " AND origin = 'daily'";
    case Shelf::Together:
        return " AND (origin = 'series' OR (origin NOT IN ('ladder', 'daily') AND (SELECT count(*) "
               "FROM seats WHERE game = id AND computer IS NULL) > 1))";
    case Shelf::All: break;
    }
    return {};
}

/// The first two columns of @p row are a game's origin and its events.
bool isOnRecord(const SqlRows &row)
{
    return whatCounts({fromKey(row.text(0), allOrigins)}, eventsFrom(row.text(1))).record;
}

} // namespace

std::vector<AlbumRow> albumRows(Database &db, const QString &person, Shelf shelf)
{
    const QStringList openSeries = db.texts(openSeriesIds());
    const QByteArray whose = person.isEmpty()
                                 ? "? = ''"
                                 : "EXISTS (SELECT 1 FROM seats WHERE game = id AND +person = ?)";
    std::vector<AlbumRow> rows;
    QSet<QString> listedSeries;
    SqlRows row = db.run(
        "SELECT id, finished, iif(origin = 'series', origin_key, NULL) FROM games WHERE listed AND "
            + whose + conditionFor(shelf) + " ORDER BY place DESC, id DESC",
        {presentId(db, person)});
    while (row.next()) {
        if (!row.has(2)) {
            rows.push_back({row.text(0), !row.flag(1)});
        } else if (const QString series = row.text(2); !listedSeries.contains(series)) {
            listedSeries << series;
            rows.push_back({row.text(0), openSeries.contains(series)});
        }
    }
    std::stable_partition(rows.begin(), rows.end(), std::mem_fn(&AlbumRow::isOpen));
    return rows;
}

QHash<QString, Career> careers(Database &db, const QString &person, const QString &beforeGame)
{
    // SQLite adds up the games that are alike, and whatCounts() then judges each such group.
    SqlRows row =
        db.run("SELECT origin, " + eventsColumn
                   + " AS happened, person, count(*), sum(won), max(score - head_start), "
                     "max(longest_line), seat "
                     "FROM seats JOIN games ON id = game WHERE finished AND listed AND "
                   + (person.isEmpty() ? "+person IS NOT NULL AND ? = ''" : "person = ?")
                   + " AND place < coalesce((SELECT place FROM games WHERE id = ?), place + 1) "
                     "GROUP BY person, origin, happened, seat",
               {presentId(db, person), beforeGame});
    QHash<QString, Career> found;
    while (row.next()) {
        if (!isOnRecord(row))
            continue;
        const bool hadHelp = eventsFrom(row.text(1)).helped().contains(row.number(7));
        found[row.text(2)].add({row.number(3), row.number(4), hadHelp ? 0 : row.number(5),
                                hadHelp ? 0 : row.number(6)});
    }
    return found;
}

std::vector<Rivalry> rivalriesOf(Database &db, const QString &person)
{
    // In a game of teams only winning and losing can be compared, and partners are not rivals.
    SqlRows row = db.run(
        "SELECT origin, " + eventsColumn
            + " AS happened, theirs.person, "
              "sum(iif(ours.team IS NULL, ours.score > theirs.score, ours.won > theirs.won)), "
              "sum(iif(ours.team IS NULL, ours.score < theirs.score, ours.won < theirs.won)) "
              "FROM seats ours CROSS JOIN seats theirs ON theirs.game = ours.game CROSS JOIN games "
              "ON id = ours.game "
              "WHERE ours.person = ? AND theirs.person <> ours.person AND finished AND listed "
              "AND (ours.team IS NULL OR ours.team <> theirs.team) GROUP BY theirs.person, origin, "
              "happened",
        {presentId(db, person)});
    std::vector<Rivalry> rivalries;
    while (row.next()) {
        if (!isOnRecord(row))
            continue;
        if (rivalries.empty() || rivalries.back().rival != row.text(2))
            rivalries.push_back({row.text(2)});
        rivalries.back().ahead += row.number(3);
        rivalries.back().behind += row.number(4);
    }
    std::ranges::stable_sort(rivalries, std::greater(),
                             [](const Rivalry &one) { return one.ahead + one.behind; });
    return rivalries;
}

} // namespace metro::library
