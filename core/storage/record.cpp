#include "core/storage/record.h"

#include "core/analysis/standing.h"
#include "core/storage/record_format.h"
#include "core/storage/save_format.h"

#include <QDir>
#include <QSet>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

/// Its lock is that of the whole record.
constexpr auto counterName = "record/order.json";
/// Release 1.0.0's file is never written. The first change to its results goes to a copy.
constexpr auto originalName = "record.json";
constexpr auto copyName = "record/earlier.json";

} // namespace

QString Record::pathIn(const char *name) const
{
    return m_dataFolder + u'/' + QLatin1StringView(name);
}

QString Record::pathOf(const QString &id) const
{
    return pathIn("record/") + Files::nameFor(id) + u".metro"_s;
}

std::vector<RecordedGame> Record::earlierGames(const Report &report) const
{
    const QString path = pathIn(QFile::exists(pathIn(copyName)) ? copyName : originalName);
    return Stored(path, recordFormat::resultList())
        .readOrReport(report)
        .value_or(std::vector<RecordedGame>());
}

std::vector<RecordedGame> Record::ownGames(const Report &report,
                                           const std::function<bool()> &cancelled) const
{
    std::vector<RecordedGame> games;
    const QStringList paths = StoredFile::savesIn(pathIn("record"), report);
    for (const QString &path : paths) {
        if (cancelled && cancelled())
            break;
        if (auto game = Stored(path, recordFormat::summary()).readOrReport(report))
            games.push_back(std::move(*game));
    }
    std::sort(games.begin(), games.end(), [](const RecordedGame &a, const RecordedGame &b) {
        return std::tie(a.order, a.id) < std::tie(b.order, b.id);
    });
    return games;
}

std::vector<RecordedGame> Record::games(const Report &report,
                                        const std::function<bool()> &cancelled) const
{
    std::vector<RecordedGame> games = earlierGames(report);
    QSet<QString> ids;
    for (const RecordedGame &game : games)
        ids.insert(game.id);
    for (RecordedGame &game : ownGames(report, cancelled)) {
        if (!ids.contains(game.id)) {
            ids.insert(game.id);
            games.push_back(std::move(game));
        }
    }
    return games;
}

std::optional<QDate> Record::dateOf(const QString &id, const Report &report) const
{
    const auto game = Stored(pathOf(id), recordFormat::summary()).readOrReport(report);
    return game ? std::optional(game->date) : std::nullopt;
}

std::optional<SavedGame> Record::movesOf(const QString &id, const Report &report) const
{
    const auto entry = Stored(pathOf(id), recordFormat::entry()).read(report);
    return entry ? std::optional(entry->game) : std::nullopt;
}

bool Record::holds(const SavedGame &game, const Report &report) const
{
    const auto entry =
        Stored(pathOf(SaveFormat::identityOf(game)), recordFormat::entry()).readOrReport(report);
    return entry && entry->game.includes(game);
}

RecordedGame Record::resultOf(const SavedGame &game, QDate date)
{
    RecordedGame result = RecordedGame::of(game, date);
    result.id = SaveFormat::identityOf(game);
    if (const std::optional<Duel> duel = result.duel())
        result.luck =
            standingOf(game.initialState(), game.movesInForce(), duel->seat, duel->opponent).luck;
    return result;
}

void Record::add(const SavedGame &game, QDate date, const Report &report, Patience patience) const
{
    recordFormat::Entry entry{resultOf(game, date), game};
    Stored counter(pathIn(counterName), recordFormat::counter());
    counter.lock(patience);
    Stored file(pathOf(entry.result.id), recordFormat::entry());
    if (file.read(report))
        return;
    std::optional<int> last = counter.read(report);
    if (!last) {
        const std::vector<RecordedGame> all = ownGames(report);
        last = all.empty() ? 0 : all.back().order;
    }
    entry.result.order = *last + 1;
    counter.write(entry.result.order);
    file.write(entry);
}

void Record::reviseEarlier(const Revision &revision, const Report &report) const
{
    const std::vector<RecordedGame> before = earlierGames(report);
    std::vector<RecordedGame> after;
    for (RecordedGame game : before) {
        if (revision(game))
            after.push_back(std::move(game));
    }
    if (after != before)
        Stored(pathIn(copyName), recordFormat::resultList()).write(after);
}

void Record::erase(const QString &id, const Report &report) const
{
    Stored counter(pathIn(counterName), recordFormat::counter());
    counter.lock(briefly);
    reviseEarlier([&](const RecordedGame &game) { return game.id != id; }, report);
    if (Stored file(pathOf(id), recordFormat::summary()); file.read(report))
        file.remove();
}

void Record::revise(const Revision &revision, const Report &report) const
{
    Stored counter(pathIn(counterName), recordFormat::counter());
    counter.lock(briefly);
    reviseEarlier(revision, report);
    const QStringList paths = StoredFile::savesIn(pathIn("record"), report);
    for (const QString &path : paths) {
        const auto before = Stored(path, recordFormat::summary()).readOrReport(report);
        if (!before)
            continue;
        RecordedGame after = *before;
        Stored file(path, recordFormat::entry());
        if (!revision(after)) {
            file.remove();
        } else if (auto entry = after != *before ? file.read(report) : std::nullopt) {
            entry->game.setup.players = after.players();
            file.write(*entry);
        }
    }
}

} // namespace metro
