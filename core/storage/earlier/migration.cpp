#include "core/storage/earlier/migration.h"

#include "core/progress/daily_deal.h"
#include "core/storage/files.h"
#include "core/storage/json_text.h"
#include "core/storage/library/columns.h"
#include "core/storage/library/games.h"
#include "core/storage/library/people.h"
#include "core/storage/library/rewards.h"
#include "core/storage/library/series.h"
#include "core/storage/save_format.h"

#include <QUuid>
#include <set>

using namespace Qt::StringLiterals;

namespace metro::earlier {

namespace {

bool isSomebody(const QString &key)
{
    return !key.isEmpty() && !key.startsWith(u"(erased)");
}

/// The key of whoever answered for the duel, even if they gave their seat away.
QString duellistOf(const SavedGame &game)
{
    const std::optional<Duel> duel = game.duel();
    if (!duel)
        return {};
    const QString seated = keysOf(game.setup.players)[duel->seat];
    return game.beforeHelp && !seated.startsWith(u"(erased)") ? game.beforeHelp->person : seated;
}

/// Those releases told a daily deal by its id and its tiles.
std::optional<QDate> dayOf(const SavedGame &game)
{
    const QDate day = QDate::fromString(game.id.mid(6, 10), Qt::ISODate);
    if (!game.id.startsWith(u"daily-") || !day.isValid() || !game.includes(DailyDeal::on(day)))
        return std::nullopt;
    return day;
}

class Migration
{
public:
    Migration(Database &db, Home home)
        : m_db(db)
        , m_home(std::move(home))
        , m_place(db.value("SELECT max(place) FROM games").toLongLong())
    {
        std::ranges::stable_sort(m_home.record, {}, &Recorded::order);
        std::ranges::stable_sort(m_home.autosaves, {}, &Autosaved::order);
        for (const Series &series : m_home.series) {
            for (const Game &game : series.games)
                m_seriesGames.insert(game.save.id, game);
            if (!series.isOver())
                m_seriesGames.insert(series.idOfNextGame(), series.nextGame());
        }
    }

    void run(const ImportProgress &progress)
    {
        addPeople();
        addAchievements();
        giveResultsTheirMoves();
        for (int done = 0; const Recorded &entry : m_home.record) {
            addRecorded(entry);
            progress(++done, static_cast<int>(m_home.record.size()));
        }
        addSeries();
        addAutosaves();
        library::settleAllSeries(m_db);
        for (const QString &id : std::as_const(m_ids))
            library::rateAgain(m_db, library::presentId(m_db, id));
        addSettings();
    }

private:
    /// Makes the person, unless an earlier import did. Their id follows from their first game, so
    /// that two computers which import copies of one home agree on it.
    void addPerson(Person person, const QHash<QString, QString> &firstGames)
    {
        const QString key = std::exchange(person.id, newId());
        if (const QString game = firstGames.value(key); !game.isEmpty())
            person.id = QUuid::createUuidV5({}, game + u' ' + key).toString(QUuid::WithoutBraces);
        if (!isSomebody(key) || m_ids.contains(key))
            return;
        // A key spells a name, which must not outlive the person.
        const QString digest = Files::nameFor(key);
        const QString known =
            m_db.value("SELECT person FROM earlier_people WHERE digest = ?", {digest}).toString();
        if (library::findPerson(m_db, known))
            person.id = known;
        library::addPerson(m_db, person);
        m_db.run("REPLACE INTO earlier_people VALUES (?, ?)", {digest, person.id});
        m_ids.insert(key, person.id);
    }

    void addPeople()
    {
        // Somebody without a profile went by the name in their latest game.
        QStringList keys;
        QHash<QString, QString> names;
        const auto meet = [&](const QString &key, const std::optional<QString> &name) {
            if (!names.contains(key))
                keys << key;
            if (name || !names.contains(key))
                names[key] =
                    name.value_or(key.startsWith(u'#') ? QString() : key.left(maxNameLength));
        };
        QHash<QString, QString> firstGames;
        const auto meetAll = [&](const SavedGame &game) {
            for (Seat seat = 0; const QString &key : keysOf(game.setup.players)) {
                meet(key, game.setup.players[seat++].name);
                // Everybody in the world has the same id for a daily deal.
                if (firstGames.value(key).isEmpty() && !game.id.startsWith(u"daily-")
                    && !game.moves.empty())
                    firstGames[key] = game.id;
            }
            meet(duellistOf(game), std::nullopt);
        };
        for (const Series &series : m_home.series)
            meetAll(series.nextGame().save);
        for (const Recorded &entry : m_home.record)
            meetAll(entry.game.save);
        for (const Autosaved &entry : m_home.autosaves) {
            if (!entry.game.isOnlyLookedAt)
                meetAll(entry.game.save);
        }
        for (const auto &[key, achievements] : m_home.achievements)
            meet(key, std::nullopt);

        for (const Person &person : m_home.people)
            addPerson(person, firstGames);
        for (const QString &key : std::as_const(keys))
            addPerson({key, names[key], portraitFor(names[key])}, firstGames);
    }

    Players withIds(Players players) const
    {
        for (Seat seat = 0; const QString &key : keysOf(players))
            players[seat++].person = m_ids.value(key);
        return players;
    }

    void addAchievements()
    {
        for (const auto &[key, achievements] : m_home.achievements) {
            const QString id = library::presentId(m_db, m_ids.value(key));
            for (auto [day, attempt] : achievements.days) {
                // The goals of 2.0.0 were leads. They give their medals here, and are not kept.
                if (attempt.lead && !attempt.helped && m_home.goals.contains(day))
                    attempt.medal = medalFor(*attempt.lead, m_home.goals.at(day));
                library::storeAttempt(m_db, id, day, attempt);
            }
            for (const auto &[puzzle, solved] : achievements.puzzles)
                library::storePuzzle(m_db, id, puzzle, solved);
        }
    }

    /// Release 1.0.0 recorded no moves, but put some finished games aside.
    void giveResultsTheirMoves()
    {
        QMultiHash<QString, const Game *> kept;
        for (const Autosaved &entry : m_home.autosaves)
            kept.insert(entry.game.save.id, &entry.game);
        for (Recorded &entry : m_home.record) {
            for (const Game *game : kept.values(entry.game.save.id)) {
                if (!entry.game.hasMoves && game->results == entry.game.results)
                    m_movesOfResults.insert(game->save.id, game->save);
            }
        }
    }

    /// What release 2.0.0 made of a finished game: any duel counted, on a deal that was new to its
    /// person.
    void judge(Game &game, std::optional<double> luck)
    {
        SavedGame &save = game.save;
        const std::optional<Duel> duel = save.duel();
        const QString duellist = duellistOf(save);
        const QStringList keys = keysOf(save.setup.players);
        for (Seat seat = 0; seat < save.playerCount() && game.hasMoves; ++seat) {
            const bool isDuellist = duel && duel->seat == seat;
            const QString &key = isDuellist ? duellist : keys[seat];
            if (!m_dealsSeen.emplace(key, library::bytesOf(save.deck)).second && isDuellist)
                save.events.add(Event::KnownDeal, seat);
        }
        if (!duel)
            return;
        const auto earned = [&](Seat seat) {
            return static_cast<double>(game.results[seat].score
                                       - save.setup.players[seat].headStart);
        };
        const Standing standing{earned(duel->seat) - earned(1 - duel->seat), luck};
        game.origin = Origin::ladder();
        if (const std::optional<RatedGame> rated = ratedGameOf(save, game.origin, standing))
            game.reward = {m_ids.value(duellist), *rated};
    }

    /// Returns the id under which it is stored.
    QString add(Game game, qint64 place)
    {
        const auto inSeries = m_seriesGames.constFind(game.save.id);
        if (inSeries != m_seriesGames.constEnd() && game.save.includes(inSeries->save))
            game.origin = inSeries->origin;
        else if (const std::optional<QDate> day = game.hasMoves ? dayOf(game.save) : std::nullopt)
            game.origin = Origin::daily(*day, false);
        game.save.setup.players = withIds(game.save.setup.players);
        return library::storeGame(m_db, game, {.place = place});
    }

    void addRecorded(const Recorded &entry)
    {
        Game game = entry.game;
        const QString id = game.save.id;
        const bool isFirstEnding = !m_recorded.contains(id);
        m_recorded << id;
        if (isFirstEnding && game.isFinished())
            judge(game, entry.luck);
        if (const auto moves = m_movesOfResults.constFind(id);
            !game.hasMoves && moves != m_movesOfResults.constEnd()) {
            const Events events = game.save.events;
            game.save = moves->atFurthest();
            game.save.events = events;
            game.hasMoves = true;
        }
        // The series' ending is the game. The record's keeps its verdict, as a copy.
        const auto inSeries = m_seriesGames.constFind(id);
        if (inSeries != m_seriesGames.constEnd() && !game.save.includes(inSeries->save))
            add(*inSeries, ++m_place);
        const QString storedAs = add(game, ++m_place);
        if (game.reward && !storedAs.isEmpty())
            library::storeReward(m_db, storedAs, *game.reward);
    }

    void addSeries()
    {
        for (const Series &series : m_home.series) {
            library::storeSeries(m_db, series);
            for (const Game &game : series.games) {
                if (!m_recorded.contains(game.save.id))
                    add(game, ++m_place);
                m_recorded << game.save.id;
            }
            if (series.isOver())
                continue;
            const QString id = add(series.nextGame(), ++m_place);
            if (series.id == m_home.settings.value(u"openSeries"_s))
                library::putOnTable(m_db, id);
        }
    }

    /// The latest comes first, so that it is the game where copies have parted.
    void addAutosaves()
    {
        const qint64 firstPlace = m_place + 1;
        for (qint64 index = std::ssize(m_home.autosaves) - 1; index >= 0; --index) {
            const Autosaved &entry = m_home.autosaves[index];
            Game game = entry.game;
            if (game.isOnlyLookedAt && (!entry.isOnTable || game.file.path.isEmpty()))
                continue;
            if (game.isOnlyLookedAt) {
                game.origin = {Origin::Kind::File};
            } else if (game.isFinished() && !m_recorded.contains(game.save.id)) {
                m_recorded << game.save.id;
                judge(game, std::nullopt);
            }
            const QString id = add(game, firstPlace + index);
            if (entry.isOnTable)
                library::putOnTable(m_db, id);
        }
    }

    void addSettings()
    {
        QMap<QString, QString> settings = m_home.settings;
        settings.remove(u"openSeries"_s);
        if (m_ids.contains(m_home.currentPerson))
            settings.insert(u"person"_s, m_ids[m_home.currentPerson]);
        if (std::optional<Setup> last = SaveFormat::setupFromText(settings.take(u"lastSetup"_s))) {
            last->players = withIds(last->players);
            settings.insert(u"lastSetup"_s, SaveFormat::textWithoutNames(*last));
        }
        library::addSettings(m_db, settings);
    }

    Database &m_db;
    Home m_home;
    qint64 m_place;
    /// By the person's key.
    QHash<QString, QString> m_ids;
    /// These are by the game's id. Each series has its finished games here, and the next.
    QHash<QString, Game> m_seriesGames;
    QHash<QString, SavedGame> m_movesOfResults;
    QSet<QString> m_recorded;
    std::set<std::pair<QString, QByteArray>> m_dealsSeen;
};

} // namespace

void migrate(Database &db, Home home, const ImportProgress &progress)
{
    Migration(db, std::move(home)).run(progress);
}

} // namespace metro::earlier
