#include "core/storage/save_format.h"

#include <cstdlib>

/// Any bytes are either refused with a message, or load as a game that survives a round trip.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    using namespace metro;
    SavedGame game;
    try {
        game = SaveFormat::parse(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const FaultyMove &fault) {
        game = fault.soundPart();
    } catch (const Failure &failure) {
        if (failure.message().isEmpty())
            std::abort();
        return 0;
    }
    const SavedGame again = SaveFormat::parse(SaveFormat::serialise(game));
    if (again != game || again.stateAtCursor() != game.stateAtCursor())
        std::abort();
    return 0;
}
