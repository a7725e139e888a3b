#include "core/progress/daily_deal.h"

#include "core/engine/computer.h"

namespace metro {

namespace {

struct DailyTable {
    int players;
    Rules rules;
};

// These and DailyDeal::on() are a promise, which a test holds: never change them.
constexpr std::array<DailyTable, 7> tablesFromMonday{{
    {2, {}},
    {3, {}},
    {2, {.rotation = true}},
    {4, {}},
    {2, {.handSize = 3}},
    {5, {.handSize = 2}},
    {6, {.rotation = true}},
}};
constexpr std::array dailyOpponents{Level::Stop4, Level::Stop5, Level::Stop6, Level::Stop7,
                                    Level::Stop8, Level::Stop9, Level::Stop10};
/// The day on which the first line of the metro opened.
constexpr std::uint64_t dailySeed = 1900'07'19;
constexpr QStringView dailyIdPrefix = u"daily-";
constexpr int dateLength = 10;

/// Odd, so that the median is one of them.
constexpr int gamesForGoal = 31;

} // namespace

SavedGame DailyDeal::on(QDate date)
{
    Random random(dailySeed, date.toJulianDay());
    const DailyTable &table = tablesFromMonday[date.dayOfWeek() - 1];
    SavedGame game;
    game.id = dailyIdPrefix.toString() + date.toString(Qt::ISODate);
    game.deck = shuffledDeck(random.next());
    game.setup = {Players(1), table.rules};
    auto opponents = dailyOpponents;
    random.shuffle(std::span<Level>(opponents));
    for (const Level opponent : std::span(opponents).first(table.players - 1))
        game.setup.players.push_back({{}, opponent});
    return game;
}

bool DailyDeal::isSharedId(const QString &id)
{
    return id.startsWith(dailyIdPrefix) && id.size() == dailyIdPrefix.size() + dateLength;
}

int DailyDeal::leadIn(std::span<const SeatResult> results)
{
    return results[seat].score
           - std::ranges::max(results.subspan(seat + 1), {}, &SeatResult::score).score;
}

int DailyDeal::scoreOf(const MoveChooser &player, QDate date, std::uint64_t seed)
{
    const SavedGame deal = on(date);
    Random random(seed);
    GameState state = deal.initialState();
    while (!state.position().isOver()) {
        const Player &mover = deal.setup.players[state.position().turn()];
        state.play(
            (mover.computer ? chooserOf(*mover.computer) : player)(state.moverView(), random));
    }
    return state.position().score(seat);
}

MedalGoals DailyDeal::goalsOn(QDate date, const Effort &effort)
{
    MedalGoals goals{};
    for (std::size_t medal = 0; medal < goals.size(); ++medal) {
        std::array<int, gamesForGoal> scores{};
        parallelFor(gamesForGoal, effort, [&](int game) {
            scores[game] = scoreOf(chooserOf(pacemakers[medal]), date, game);
        });
        std::ranges::sort(scores);
        goals[medal] = scores[gamesForGoal / 2];
        // A stronger player may score less, by spending its tiles on spoiling.
        if (medal > 0)
            goals[medal] = std::max(goals[medal], goals[medal - 1] + goals[medal - 1] / 10 + 1);
    }
    return goals;
}

} // namespace metro
