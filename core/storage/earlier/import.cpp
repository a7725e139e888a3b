#include "core/storage/earlier/import.h"

#include "core/storage/earlier/migration.h"
#include "core/storage/files.h"
#include "core/storage/library/database.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

/// Release 1.0.0 meant to stop its record at 16 MiB, but wrote past that.
constexpr qint64 largestEarlierFile = qint64{32} << 20;

const QStringList earlierFolders{u"autosave/kept"_s,    u"autosave/replaced"_s,
                                 u"autosave/damaged"_s, u"autosave"_s,
                                 u"record"_s,           u"series"_s};

struct EarlierSource {
    QString path;
    /// Null for a file that holds nothing worth keeping, and is only moved.
    earlier::Reader reader;
    /// An earlier release has reported it already.
    bool isKnownAsDamaged = false;
};

std::vector<EarlierSource> earlierSources(const StoredPlaces &places)
{
    std::vector<EarlierSource> sources;
    const auto add = [&](const QString &folder, const QString &pattern, earlier::Reader reader) {
        const QDir parent(places.dataFolder + u'/' + folder);
        for (const QString &name : parent.entryList({pattern}, QDir::Files, QDir::Name))
            sources.push_back(
                {QDir::cleanPath(parent.filePath(name)), reader, folder.endsWith(u"damaged")});
    };
    // Release 2.0.0 made its deletions in a copy of release 1.0.0's results.
    add(u"record"_s, u"earlier.json"_s, earlier::readResultList);
    add({}, u"record.json"_s, sources.empty() ? earlier::readResultList : nullptr);
    add(u"record"_s, u"*.metro"_s, earlier::readRecordedGame);
    add(u"series"_s, u"*.json"_s, earlier::readSeries);
    add(u"autosave"_s, u"*.metro"_s, earlier::readTableAutosave);
    add(u"autosave/kept"_s, u"*.metro"_s, earlier::readKeptAutosave);
    add(u"autosave/replaced"_s, u"*.metro"_s, earlier::readKeptAutosave);
    add(u"autosave/damaged"_s, u"*"_s, earlier::readKeptAutosave);
    add({}, u"people.json"_s, earlier::readPeople);
    add({}, u"diaries.json"_s, earlier::readDiaries);
    add(u"record"_s, u"order.json"_s, nullptr);
    add(u"autosave"_s, u"*.lock"_s, nullptr);
    if (QFileInfo(places.earlierSettings).isFile())
        sources.push_back({places.earlierSettings, earlier::readSettings});
    return sources;
}

bool succeeds(const std::function<void()> &work)
{
    try {
        work();
        return true;
    } catch (const Failure &) {
        return false;
    }
}

enum class Outcome : std::uint8_t { Taken, TakenBefore, Unreadable, ReportedBefore };

/// Adds the file to @p home, and notes in @p db what became of it.
Outcome take(Database &db, const EarlierSource &source, earlier::Home &home)
{
    earlier::File file{source.path, {}};
    const bool hasBytes =
        succeeds([&] { file.bytes = Files::read(file.path, largestEarlierFile); });
    const QByteArray digest = Files::digestOf(hasBytes ? file.bytes : file.path.toUtf8());
    const QVariant wasTaken =
        db.value("SELECT is_taken FROM earlier_files WHERE digest = ?", {digest});
    if (wasTaken.toBool())
        return Outcome::TakenBefore;
    const bool isTaken = hasBytes && succeeds([&] { source.reader(file, home); });
    if (isTaken || wasTaken.isNull())
        db.run("REPLACE INTO earlier_files VALUES (?, ?)", {digest, isTaken});
    if (isTaken)
        return Outcome::Taken;
    // A file that has just gone was moved by another window.
    const bool isNews = wasTaken.isNull() && !source.isKnownAsDamaged && QFile::exists(file.path);
    return isNews ? Outcome::Unreadable : Outcome::ReportedBefore;
}

/// A file that cannot be moved is known by its digest the next time, and so does no harm.
void moveOutOfTheWay(const StoredPlaces &places, const QStringList &paths)
{
    const QDir data(places.dataFolder);
    for (const QString &path : paths) {
        const QString name = path == places.earlierSettings ? QFileInfo(path).fileName()
                                                            : data.relativeFilePath(path);
        QString target = data.filePath(u"earlier-releases/"_s + name);
        data.mkpath(QFileInfo(target).path());
        if (QFile::exists(target))
            target += u'.' + newId().left(8);
        Files::persist([&] { return QFile::rename(path, target); });
    }
    for (const QString &folder : earlierFolders)
        data.rmdir(folder);
}

/// Reads the file again, so that the cause comes in the language of the moment.
QString whyUnreadable(const EarlierSource &source)
{
    try {
        earlier::Home unused;
        source.reader({source.path, Files::read(source.path, largestEarlierFile)}, unused);
        return {};
    } catch (const Failure &failure) {
        return Files::cannotOpenText(source.path, failure.message());
    }
}

} // namespace

StoredPlaces StoredPlaces::ofThisUser()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
                + u"/settings.ini"_s};
}

QString earlierLanguage(const StoredPlaces &places)
{
    return QSettings(places.earlierSettings, QSettings::IniFormat).value("language").toString();
}

std::vector<std::function<QString()>>
importEarlierReleases(Database &db, const StoredPlaces &places, const ImportProgress &progress)
{
    std::vector<std::function<QString()>> notices;
    if (earlierSources(places).empty()) {
        // A kill may have come after the last file was moved, and left its empty folder.
        moveOutOfTheWay(places, {});
        return notices;
    }

    // Reading is the first half of the work, and storing the second.
    const auto tell = [&progress](int half, int done, int count) {
        constexpr int steps = 100;
        if (progress && done * steps / count != (done - 1) * steps / count)
            progress(half * steps + done * steps / count, 2 * steps);
    };
    QStringList taken;
    // Another window may be at the same work, and there is nothing to show without it.
    db.setWait(std::chrono::minutes(2));
    db.write([&] {
        const std::vector<EarlierSource> sources = earlierSources(places);
        earlier::Home home;
        bool hasNews = false;
        for (int done = 0; const EarlierSource &source : sources) {
            tell(0, ++done, static_cast<int>(sources.size()));
            if (!source.reader) {
                // This goes first, because record.json must never be left without its copy.
                taken.prepend(source.path);
                continue;
            }
            switch (take(db, source, home)) {
            case Outcome::Taken: hasNews = true; [[fallthrough]];
            case Outcome::TakenBefore: taken << source.path; break;
            case Outcome::Unreadable:
                notices.emplace_back([source] { return whyUnreadable(source); });
                break;
            case Outcome::ReportedBefore: break;
            }
        }
        if (hasNews)
            earlier::migrate(db, std::move(home),
                             [&](int done, int count) { tell(1, done, count); });
    });
    moveOutOfTheWay(places, taken);
    return notices;
}

} // namespace metro
