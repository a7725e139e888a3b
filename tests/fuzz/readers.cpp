#include "core/model/preferences.h"
#include "core/storage/diary_format.h"
#include "core/storage/people_format.h"
#include "core/storage/record_format.h"
#include "core/storage/save_format.h"
#include "core/storage/series_format.h"
#include "core/storage/snapshot.h"

#include <QTemporaryFile>

#include <cstdlib>

using namespace metro;

namespace {

/// Any bytes are either refused with a message, or read as something that survives a round trip.
template <typename Value>
std::optional<Value> tryReader(const Format<Value> &format, const QByteArray &bytes)
{
    std::optional<Value> value;
    try {
        value = format.parse(bytes);
    } catch (const Failure &failure) {
        if (failure.message().isEmpty())
            std::abort();
    }
    if (value && format.serialise && format.parse(format.serialise(*value)) != *value)
        std::abort();
    return value;
}

SavedGame soundPartOf(const QByteArray &bytes)
{
    try {
        return SaveFormat::parse(bytes);
    } catch (const FaultyMove &fault) {
        return fault.soundPart();
    }
}

/// Whatever the settings hold, the table that they offer can be played.
void trySettings(const QByteArray &bytes)
{
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) != bytes.size() || !file.flush())
        std::abort();
    const Preferences preferences(file.fileName());
    SaveFormat::parse(
        SaveFormat::serialise(SavedGame::start(preferences.lastSetup(), shuffledDeck(1))));
    if (preferences.recentFiles().size() > Preferences::maxRecentFiles)
        std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    if (const auto game = tryReader<SavedGame>({soundPartOf, SaveFormat::serialise}, bytes))
        RecordedGame::of(*game, {});
    tryReader(Snapshot::format(), bytes);
    tryReader(peopleFormat::profiles(), bytes);
    tryReader(diaryFormat::diaries(), bytes);
    tryReader(seriesFormat::series(), bytes);
    tryReader(recordFormat::counter(), bytes);
    tryReader(recordFormat::resultList(), bytes);
    const auto summary = tryReader(recordFormat::summary(), bytes);
    if (const auto entry = tryReader(recordFormat::entry(), bytes); entry && !summary)
        std::abort();
    trySettings(bytes);
    return 0;
}
