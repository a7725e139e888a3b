#include "core/progress/game_list.h"
#include "core/storage/record_format.h"
#include "tests/support/games.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

using namespace metro;
using namespace metro::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int gamesOnRecord = 50'000;

void refuseReport(const QString &report)
{
    qFatal("%s", qUtf8Printable(report));
}

/// With that many games of today's kind, and as many results of release 1.0.0.
const QString &crowdedHome()
{
    static const QTemporaryDir folder;
    static const QString home = [] {
        const SavedGame game = randomGame(against(Level::Casual), 1);
        recordFormat::Entry entry{RecordedGame::of(game, QDate::currentDate()), game};
        std::vector earlier(gamesOnRecord, entry.result);
        for (int number = 1; number <= gamesOnRecord; ++number) {
            earlier[number - 1].id = u"earlier %1"_s.arg(number);
            entry.result.id = entry.game.id = QString::number(number);
            entry.result.order = number;
            put(folder.filePath(u"data/record/%1.metro"_s.arg(Files::nameFor(entry.game.id))),
                recordFormat::entry().serialise(entry));
        }
        put(folder.filePath(u"data/record/order.json"_s),
            recordFormat::counter().serialise(gamesOnRecord));
        put(folder.filePath(u"data/record.json"_s), recordFormat::resultList().serialise(earlier));
        // Or the first game's sync would pay for all of these.
        run(u"sync"_s, {u"-f"_s, folder.path()});
        return folder.path();
    }();
    return home;
}

/// The last move of a game: the record, the autosave and the views, up to the repaint.
void finishWithFullRecord(benchmark::State &state)
{
    TestWindow window(crowdedHome());
    double worst = 0;
    std::uint64_t seed = 0;
    while (state.KeepRunning()) {
        SavedGame game = randomGame(people(2), ++seed);
        while (game.stateAtCursor().position().isOver())
            --game.cursor;
        const Move last = game.moves[game.cursor];
        game.moves.resize(game.cursor);
        window.session().document().start(game);
        window.settle();
        QElapsedTimer timer;
        timer.start();
        window.model().play(last);
        const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        state.SetIterationTime(seconds);
        worst = std::max(worst, seconds);
        require(window.session().record().holds(window.model().saved(), refuseReport), "record");
    }
    state.counters["worst_ms"] = worst * 1e3;
}

void autosaveOneMove(benchmark::State &state)
{
    const QTemporaryDir folder;
    Autosave autosave(folder.path(), refuseReport);
    const Snapshot snapshot{randomGame(people(2), 1)};
    while (state.KeepRunning())
        autosave.write(snapshot);
}

/// The window does this in the background.
void listFullRecord(benchmark::State &state)
{
    const QString data = crowdedHome() + u"/data"_s;
    while (state.KeepRunning()) {
        state.counters["games"] = static_cast<double>(
            listGames(Record(data), data + u"/autosave"_s, refuseReport).size());
    }
}

} // namespace

BENCHMARK(autosaveOneMove)->Iterations(200)->UseRealTime();
BENCHMARK(finishWithFullRecord)->Iterations(50)->UseManualTime();
BENCHMARK(listFullRecord)->Iterations(1)->UseRealTime();
