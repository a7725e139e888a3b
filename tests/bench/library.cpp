#include "core/progress/daily_deal.h"
#include "core/storage/json_text.h"
#include "core/storage/library/games.h"
#include "core/storage/library/people.h"
#include "core/storage/library/rewards.h"
#include "core/storage/library/series.h"
#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/system.h"
#include "tests/support/test_library.h"
#include "tests/support/test_window.h"
#include "ui/album/album_page.h"

#include "core/progress/ways_to_play.h"
#include <QAbstractEventDispatcher>
#include <QElapsedTimer>
#include <QJsonArray>
#include <benchmark/benchmark.h>

using namespace metro;
using namespace metro::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int crowdGames = 50'000;
constexpr int crowdPeople = 100;
constexpr int crowdSeries = 300;

/// The first person has half of the games, and has played the daily deal for five years.
void addCrowd(Database &db)
{
    constexpr int dailyDeals = 5 * 365;
    std::vector<Person> people;
    for (int number = 0; number < crowdPeople; ++number)
        library::addPerson(db, people.emplace_back(Person{newId(), u"Person %1"_s.arg(number)}));
    const auto store = [&db](Game game) {
        game.settle();
        library::storeGame(db, game);
    };
    for (int number = 0; number < crowdSeries; ++number) {
        Series series{newId(),
                      gameOf({people[1 + number % 50], people[51 + number % 49]}, 1, 0).save.setup,
                      70, 4};
        library::storeSeries(db, series);
        for (int round = 0; round < 3; ++round) {
            series.add(playedOn(series.nextGame()));
            store(series.games.back());
        }
    }
    for (int ago = 0; ago < dailyDeals; ++ago) {
        const QDate day = QDate::currentDate().addDays(-ago);
        library::storeGoals(db, day, {50, 80, 110});
        store(playedOn(dailyGame({people[0]}, day)));
    }
    Game duel = duelOf({}, 1);
    duel.settle();
    for (int number = 3 * crowdSeries + dailyDeals; number < crowdGames; ++number) {
        const Person &person = people[number % 2 == 0 ? 0 : number / 2 % crowdPeople];
        duel.save.id = newId();
        duel.save.setup.players[0] = person.player();
        duel.reward->person = person.id;
        duel.reward->duel.standing.lead = number % 41 - 20;
        library::storeGame(db, duel);
    }
    for (const Person &person : people)
        library::rateAgain(db, person.id);
}

/// For the argument 1 the crowd, and for 0 an empty library. With METRO_CROWDED_HOME the crowd
/// stays there, for startup.py.
QString homeFor(const benchmark::State &state)
{
    static const QTemporaryDir empty;
    static const QTemporaryDir scratch;
    if (state.range(0) == 0)
        return empty.path();
    QString home = qEnvironmentVariable("METRO_CROWDED_HOME", scratch.path());
    if (TestLibrary library(home); library.household().members.empty())
        library.write(addCrowd);
    return home;
}

/// Measures the longest time for which the window's thread did not come back to its event loop.
class StallWatch
{
public:
    explicit StallWatch(benchmark::State &state)
        : m_state(state)
    {
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { note(); });
        m_timer.start(0);
        m_since.start();
    }
    ~StallWatch()
    {
        note();
        m_state.counters["longest_stall_ms"] = m_longest;
    }
    Q_DISABLE_COPY_MOVE(StallWatch)

private:
    void note()
    {
        m_longest = std::max(m_longest, static_cast<double>(m_since.nsecsElapsed()) / 1e6);
        m_since.restart();
    }

    benchmark::State &m_state;
    QTimer m_timer;
    QElapsedTimer m_since;
    double m_longest = 0;
};

void startUpToHome(benchmark::State &state)
{
    const QString home = homeFor(state);
    while (state.KeepRunning()) {
        auto window = std::make_unique<TestWindow>(home, QString(), TestWindow::StaysHome);
        state.PauseTiming();
        window.reset();
        state.ResumeTiming();
    }
}

/// Runs @p visit from the table, with the library's answers and the painting.
void timeVisit(benchmark::State &state, const std::function<void(TestWindow &)> &visit)
{
    TestWindow window(homeFor(state));
    visit(window);
    const StallWatch watch(state);
    while (state.KeepRunning()) {
        window.window().findChild<PageStack *>()->showGame();
        window.settle();
        visit(window);
    }
}

void visitHome(benchmark::State &state)
{
    timeVisit(state, [](TestWindow &w) { w.choose("home"); });
}

void visitTheAlbum(benchmark::State &state)
{
    timeVisit(state, [](TestWindow &w) { w.choose("games"); });
}

void visitMyPage(benchmark::State &state)
{
    timeVisit(state, [](TestWindow &w) { w.openMyPage(); });
}

/// A page further down each time, until its rows have come and are painted.
void scrollTheAlbum(benchmark::State &state)
{
    TestWindow window(homeFor(state));
    window.choose("games");
    window.settle();
    const StallWatch watch(state);
    while (state.KeepRunning())
        window.key(Qt::Key_PageDown);
}

void renameAPerson(benchmark::State &state)
{
    timeVisit(state, [](TestWindow &w) {
        People &people = w.session().people();
        people.edit(people.current().person.id, [](Person &person) { person.name = newId(); });
    });
}

/// Each move until it is on the disk, and after the last one the rating.
void playAndStoreADuel(benchmark::State &state)
{
    TestWindow window(homeFor(state));
    window.session().computers().holdFor(window.window());
    const StallWatch watch(state);
    for (std::uint64_t seed = 0; state.KeepRunning();) {
        if (window.model().isOver() || seed == 0)
            window.start(duelOf(window.session().people().current().person, ++seed, 0));
        window.playUntil(window.position().tilesLaid() + 1);
    }
    window.playUntil();
}

void importGamesOfRelease2(benchmark::State &state)
{
    TestLibrary home;
    for (int order = 1; order <= state.range(0); ++order) {
        Setup setup = against(Level::Stop3);
        setup.players[0].name = QString::number(order % crowdPeople);
        QJsonObject save = SaveFormat::toJson(randomGame(setup, order));
        save.insert(u"record", QJsonObject{{u"version"_s, 2},
                                           {u"id"_s, save.value(u"id")},
                                           {u"order"_s, order},
                                           {u"date"_s, u"2026-12-25"_s}});
        put(home.path("data/record/") + QString::number(order) + u".metro"_s,
            JsonText::oneLine(save));
    }
    while (state.KeepRunning())
        state.counters["games"] = static_cast<double>(home.read(library::gameIds).size());
}

void emptyAndCrowded(benchmark::internal::Benchmark *run)
{
    run->ArgName("crowded")->Arg(0)->Arg(1)->UseRealTime();
}

} // namespace

BENCHMARK(startUpToHome)->Apply(emptyAndCrowded)->Iterations(20);
BENCHMARK(scrollTheAlbum)->Apply(emptyAndCrowded)->Iterations(100);
BENCHMARK(visitHome)->Apply(emptyAndCrowded)->Iterations(20);
BENCHMARK(visitTheAlbum)->Apply(emptyAndCrowded)->Iterations(20);
BENCHMARK(visitMyPage)->Apply(emptyAndCrowded)->Iterations(10);
BENCHMARK(renameAPerson)->Apply(emptyAndCrowded)->Iterations(20);
BENCHMARK(playAndStoreADuel)->Apply(emptyAndCrowded)->Iterations(180);
BENCHMARK(importGamesOfRelease2)->Arg(5000)->Iterations(1)->UseRealTime();
