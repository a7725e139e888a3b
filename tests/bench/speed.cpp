#include "core/analysis/review.h"
#include "core/analysis/story.h"
#include "core/engine/board_network.h"
#include "core/engine/crew_search.h"
#include "core/engine/match.h"
#include "core/engine/opening.h"
#include "core/storage/collection.h"
#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/test_window.h"
#include "ui/board/train_item.h"

#include <QApplication>
#include <QElapsedTimer>

#include <benchmark/benchmark.h>

using namespace metro;
using namespace metro::test;

namespace {

/// Also reports the slowest iteration, which is what a user notices.
template <typename Step>
void measure(benchmark::State &state, const Step &step)
{
    qint64 worst = 0;
    int iteration = 0;
    while (state.KeepRunning()) {
        QElapsedTimer timer;
        timer.start();
        step(iteration++);
        worst = std::max(worst, timer.nsecsElapsed());
    }
    state.counters["worst_ms"] = static_cast<double>(worst) / 1e6;
}

/// Runs all that the window has to do. Like the user, it does not wait for the library's thread.
void paint()
{
    for (int pass = 0; pass < 3; ++pass)
        QCoreApplication::processEvents();
}

/// Each move goes to another tile, so a whole line is lit anew and the board repainted.
void pointerMove(benchmark::State &state)
{
    TestWindow window(randomGame(people(2), 1));
    window.resize(1920, 1080);
    const SquareSet tiles = window.position().board().occupied();
    measure(state, [&](int iteration) {
        window.hover(tiles.nth(iteration * 7 % tileCount));
        paint();
    });
}

/// Each move previews the tile on another square, half way through a game.
void previewMove(benchmark::State &state)
{
    TestWindow window(randomGame(against(Level::Stop3), 1, 30));
    window.resize(1920, 1080);
    const SquareSet legal = window.turn().legalSquares();
    measure(state, [&](int iteration) {
        window.hover(legal.nth(iteration % legal.size()));
        paint();
    });
}

void animationFrame(benchmark::State &state)
{
    TestWindow window(randomGame(people(2), 1));
    window.resize(1920, 1080);
    QList<TrainItem *> trains;
    for (const Station station : {3, 12, 21, 30}) {
        trains << new TrainItem(window.board().boardScene().picture(), station);
        window.board().boardScene().addItem(trains.last());
    }
    measure(state, [&](int iteration) {
        for (TrainItem *train : std::as_const(trains))
            train->setProgress(iteration % 100 / 100.0);
        paint();
    });
}

/// Taking back the very last tile also swaps the result for the turn card.
void undoAndRepaint(benchmark::State &state, int tilesTakenBack)
{
    TestWindow window(randomGame(people(2), 1));
    window.resize(1920, 1080);
    while (window.position().tilesLaid() > tileCount - tilesTakenBack)
        window.choose("undo");
    measure(state, [&](int iteration) {
        window.action(iteration % 2 == 0 ? "undo" : "redo").trigger();
        paint();
    });
}

/// Every decision of one game in turn.
void decision(benchmark::State &state, Level level, int threads, int players, const Rules &rules)
{
    const SavedGame game = randomGame(people(players, rules), 1);
    const std::vector<Decision> decisions = decisionsOf(game.initialState(), game.moves);
    measure(state, [&](int iteration) {
        const SeatView &view = decisions[iteration % decisions.size()].view;
        benchmark::DoNotOptimize(chooseMove(view, level, 0, {.threads = threads}));
    });
}

void opening(benchmark::State &state, int players)
{
    measure(state, [&](int deal) {
        benchmark::DoNotOptimize(fairOpening(players, {}, shuffledDeck(deal), 2));
    });
}

/// The first move of each job, which has the most to think about.
void jobHint(benchmark::State &state)
{
    measure(state, [](int iteration) {
        const SavedGame &game = Collection::jobs()[iteration % Collection::jobs().size()];
        const GameState start = game.initialState();
        benchmark::DoNotOptimize(crewMove(game.job.value().goal, start.moverView(),
                                          start.pileTiles(), 0, {.threads = 2}));
    });
}

/// The board network on every position of one game.
void evaluations(benchmark::State &state, Instructions instructions)
{
    if (instructions > bestInstructions()) {
        state.SkipWithError("This processor has no AVX2");
        return;
    }
    const SavedGame game = randomGame(people(2), 1);
    const std::vector<Decision> decisions = decisionsOf(game.initialState(), game.moves);
    while (state.KeepRunning()) {
        for (const Decision &decision : decisions)
            benchmark::DoNotOptimize(
                BoardNetwork::trained().worths(BoardGraph(decision.view.position), instructions));
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(decisions));
}

/// All that the summary of a duel waits for.
void review(benchmark::State &state)
{
    PlayedGame game;
    playMatch({{chooserOf(Level::Skilled), chooserOf(Level::Expert)}, {}, 1, 1, 1},
              [&](const PlayedGame &played) {
                  game = played;
                  return true;
              });
    measure(state, [&](int) {
        const Review judged =
            reviewGame(decisionsOf({2, {}, game.deck}, game.moves), {.threads = 2});
        benchmark::DoNotOptimize(keyMistakesOf(judged, 0));
        benchmark::DoNotOptimize(fineMoveOf(judged, 0));
    });
}

void randomGames(benchmark::State &state)
{
    constexpr int games = 100'000;
    measure(state, [](int) {
        playMatch({std::vector<MoveChooser>(4, randomPlacement), {}, games, 1, 1});
    });
    state.SetItemsProcessed(static_cast<std::int64_t>(state.iterations()) * games);
}

} // namespace

BENCHMARK(pointerMove)->Iterations(600);
BENCHMARK(previewMove)->Iterations(600);
BENCHMARK(animationFrame)->Iterations(600);
BENCHMARK_CAPTURE(undoAndRepaint, lateInTheGame, 2)->Iterations(200);
BENCHMARK_CAPTURE(undoAndRepaint, fromTheResult, 0)->Iterations(200);
BENCHMARK_CAPTURE(decision, expertOnOneCore, Level::Expert, 1, 2, Rules{})->Iterations(70);
BENCHMARK_CAPTURE(decision, masterOnTwoCores, Level::Master, 2, 2, Rules{})->Iterations(70);
BENCHMARK_CAPTURE(decision, masterWithAllVariants, Level::Master, 2, 2,
                  Rules({true, 3, ShortLines::Allowed}))
    ->Iterations(70);
BENCHMARK_CAPTURE(decision, masterAtSixWithAllVariants, Level::Master, 2, 6,
                  Rules({true, 3, ShortLines::Allowed}))
    ->Iterations(70);
BENCHMARK_CAPTURE(decision, stop16OnTwoCores, Level::Stop16, 2, 2, Rules{})->Iterations(70);
BENCHMARK_CAPTURE(opening, forTwo, 2)->Iterations(100);
BENCHMARK_CAPTURE(opening, forFour, 4)->Iterations(100);
BENCHMARK_CAPTURE(opening, forSix, 6)->Iterations(100);
BENCHMARK(jobHint)->Iterations(16);
BENCHMARK_CAPTURE(evaluations, basic, Instructions::Basic);
BENCHMARK_CAPTURE(evaluations, avx2, Instructions::Avx2);
BENCHMARK(review)->Iterations(2);
BENCHMARK(randomGames)->Iterations(5);

int main(int argc, char *argv[])
{
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
