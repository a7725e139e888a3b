#include "core/progress/standings.h"
#include "core/storage/library/backup.h"
#include "core/storage/library/games.h"
#include "core/storage/library/library_file.h"
#include "core/storage/library/people.h"
#include "core/storage/library/series.h"
#include "core/storage/save_format.h"

#include <QDir>
#include <QTemporaryDir>

using namespace metro;
using namespace Qt::StringLiterals;

namespace {

/// Any bytes are either refused with a message, or read as a game that survives a round trip.
void trySave(const QByteArray &bytes)
{
    SavedGame game;
    try {
        game = SaveFormat::parse(bytes);
    } catch (const FaultyMove &fault) {
        game = fault.soundPart();
    } catch (const Failure &failure) {
        if (failure.message().isEmpty())
            std::abort();
        return;
    }
    const QByteArray written = SaveFormat::serialise(game);
    if (SaveFormat::serialise(SaveFormat::parse(written)) != written)
        std::abort();
    Game settled{game, Origin::unlessJob(game, Origin::Kind::Ladder)};
    settled.settle();
}

void putFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        std::abort();
}

/// Whatever comes in as a backup or as a file of an earlier release, the library opens, and every
/// game in it can be read and saved. A Failure that gets out of here is a finding.
void tryLibrary(const QByteArray &bytes)
{
    const QTemporaryDir home;
    for (const char *name : {"record.json", "record/a.metro", "series/a.json", "autosave/a.metro",
                             "people.json", "diaries.json", "settings.ini"}) {
        // A file is taken only once, so each gets bytes of its own.
        putFile(home.filePath(QString::fromLatin1(name)),
                bytes + QByteArray(qChecksum(QByteArrayView(name)) % 64, '\n'));
    }
    putFile(home.filePath(u"backup"_s), bytes);
    LibraryFile file({home.path(), home.filePath(u"settings.ini"_s)});
    file.use([&](Database &db) {
        try {
            Backup::restore(db, home.filePath(u"backup"_s));
        } catch (const Failure &failure) {
            if (failure.message().isEmpty())
                std::abort();
        }
        SaveFormat::setupFromText(library::readHousehold(db).settings.value(u"lastSetup"_s));
        if (const std::optional<Series> series = library::latestOpenSeries(db))
            Standings::of(*series);
        for (const QString &id : library::gameIds(db)) {
            if (const Game game = library::findGame(db, id).value(); game.hasMoves)
                SaveFormat::parse(SaveFormat::serialise(game.save));
        }
    });
}

} // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    // Qt loads its driver for SQLite only for an application.
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    trySave(bytes);
    tryLibrary(bytes);
    return 0;
}
