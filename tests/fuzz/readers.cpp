// METRO_READER names the reader that gets the inputs. `./dev fuzz` runs each in turn.

#include "core/progress/standings.h"
#include "core/storage/earlier/migration.h"
#include "core/storage/library/backup.h"
#include "core/storage/library/games.h"
#include "core/storage/library/mistakes.h"
#include "core/storage/library/people.h"
#include "core/storage/library/rewards.h"
#include "core/storage/library/schema.h"
#include "core/storage/library/series.h"
#include "core/storage/save_format.h"

#include <QTemporaryFile>

#include <random>

using namespace metro;
using namespace Qt::StringLiterals;

extern "C" std::size_t LLVMFuzzerMutate(char *data, std::size_t size, std::size_t room);

namespace {

/// Whether @p read succeeded. A refusal without a message is a finding.
bool accepts(const std::function<void()> &read)
{
    try {
        read();
        return true;
    } catch (const Failure &failure) {
        if (failure.message().isEmpty())
            std::abort();
        return false;
    }
}

/// Any bytes are either refused, or read as a game that survives a round trip.
void trySave(const QByteArray &bytes)
{
    SavedGame game;
    const auto parse = [&] {
        try {
            game = SaveFormat::parse(bytes);
        } catch (const FaultyMove &fault) {
            game = fault.soundPart();
        }
    };
    if (!accepts(parse))
        return;
    const QByteArray written = SaveFormat::serialise(game);
    if (SaveFormat::serialise(SaveFormat::parse(written)) != written)
        std::abort();
    Game settled{game, Origin::unlessJob(game, Origin::Kind::Ladder)};
    settled.settle();
}

/// Each input gets a new name, since QSettings remembers what it has read.
struct InputFile : QTemporaryFile {
    explicit InputFile(const QByteArray &bytes)
    {
        if (!open() || write(bytes) != bytes.size() || !flush())
            std::abort();
    }
};

/// Whatever @p fill puts into an empty library can be read again. A Failure that gets out of here
/// is a finding.
void tryLibrary(const std::function<bool(Database &)> &fill)
{
    // Making the tables takes longer than most inputs, so a library serves until it is filled.
    static std::optional<Database> db;
    if (!db)
        library::completeTables(db.emplace(Database::pathInMemory()));
    if (!fill(*db))
        return;
    const Household household = library::readHousehold(*db);
    SaveFormat::setupFromText(household.settings.value(u"lastSetup"_s));
    for (const Member &member : household.members)
        library::practiceOf(*db, member.person.id, QDate(2030, 1, 1));
    if (const std::optional<Series> series = library::latestOpenSeries(*db))
        Standings::of(*series);
    for (const QString &id : library::gameIds(*db)) {
        if (const Game game = library::findGame(*db, id).value(); game.hasMoves)
            SaveFormat::parse(SaveFormat::serialise(game.save));
    }
    db.reset();
}

template <earlier::Reader read>
void tryEarlierFile(const QByteArray &bytes)
{
    earlier::Home home;
    if (!accepts([&] { read({InputFile(bytes).fileName(), bytes}, home); }))
        return;
    tryLibrary([&](Database &db) {
        db.write([&] { earlier::migrate(db, std::move(home), [](int, int) {}); });
        return true;
    });
}

void tryBackup(const QByteArray &bytes)
{
    tryLibrary([&](Database &db) {
        return accepts([&] { Backup::restore(db, InputFile(bytes).fileName()); });
    });
}

using Trial = void (*)(const QByteArray &);

Trial chosenTrial()
{
    static const Trial trial = std::map<QByteArray, Trial>{
        {"save", trySave},
        {"results", tryEarlierFile<earlier::readResultList>},
        {"record", tryEarlierFile<earlier::readRecordedGame>},
        {"autosave", tryEarlierFile<earlier::readTableAutosave>},
        {"kept", tryEarlierFile<earlier::readKeptAutosave>},
        {"series", tryEarlierFile<earlier::readSeries>},
        {"people", tryEarlierFile<earlier::readPeople>},
        {"diaries", tryEarlierFile<earlier::readDiaries>},
        {"settings", tryEarlierFile<earlier::readSettings>},
        {"backup", tryBackup}}.at(qgetenv("METRO_READER"));
    return trial;
}

} // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    // Qt loads its driver for SQLite only for an application, which must outlive the last library.
    new QCoreApplication(*argc, *argv);
    // So must its list of connections, which is made at its first use.
    QSqlDatabase::connectionNames();
    return 0;
}

/// Nearly every change to a backup would break its seal, shift its pages or hit their empty parts.
/// So the seal comes off, which makes it a library's own file, and a few bytes change in place.
extern "C" std::size_t LLVMFuzzerCustomMutator(char *data, std::size_t size, std::size_t room,
                                               unsigned seed)
{
    constexpr std::size_t page = 512;
    constexpr std::size_t stretch = 8;
    std::minstd_rand random(seed);
    if (chosenTrial() != tryBackup || size < page || random() % 20 == 0)
        return LLVMFuzzerMutate(data, size, room);
    size -= size % page;
    std::size_t place = random() % (size - stretch);
    for (int tries = 0; tries < 100 && data[place] == 0; ++tries)
        place = random() % (size - stretch);
    LLVMFuzzerMutate(data + place, stretch, stretch);
    return size;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    chosenTrial()(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
