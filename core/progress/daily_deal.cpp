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

/// Odd, so that the median is one of them.
constexpr int gamesForGoal = 31;

int finalLeadOf(const SavedGame &deal, Level pacemaker, std::uint64_t seed)
{
    GameState state = deal.initialState();
    while (!state.position().isOver()) {
        const Player &mover = deal.setup.players[state.position().turn()];
        state.play(chooseMove(state.moverView(), mover.computer.value_or(pacemaker), seed));
    }
    return DailyDeal::leadIn(state.position());
}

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

std::optional<QDate> DailyDeal::dateOf(const SavedGame &game)
{
    constexpr int dateLength = 10;
    if (!game.id.startsWith(dailyIdPrefix))
        return std::nullopt;
    const QDate date =
        QDate::fromString(game.id.mid(dailyIdPrefix.size(), dateLength), Qt::ISODate);
    if (!date.isValid())
        return std::nullopt;
    const SavedGame deal = on(date);
    const bool isThatDeal = game.deck == deal.deck && game.setup.rules == deal.setup.rules
                            && game.playerCount() == deal.playerCount();
    return isThatDeal ? std::optional(date) : std::nullopt;
}

bool DailyDeal::isUnaided(const SavedGame &game, QDate date)
{
    const auto isAlike = [](const Player &one, const Player &other) {
        return one.computer == other.computer && one.team == other.team
               && one.headStart == other.headStart;
    };
    return game.assisted.empty() && !game.seatsChanged
           && std::ranges::equal(game.setup.players, on(date).setup.players, isAlike);
}

int DailyDeal::leadIn(const Position &position)
{
    int best = 0;
    for (Seat rival = seat + 1; rival < position.playerCount(); ++rival)
        best = std::max(best, position.score(rival));
    return position.score(seat) - best;
}

MedalGoals DailyDeal::goalsOn(QDate date, const Effort &effort)
{
    const SavedGame deal = on(date);
    MedalGoals goals{};
    for (std::size_t medal = 0; medal < goals.size(); ++medal) {
        std::array<int, gamesForGoal> leads{};
        parallelFor(gamesForGoal, effort,
                    [&](int game) { leads[game] = finalLeadOf(deal, pacemakers[medal], game); });
        std::ranges::sort(leads);
        goals[medal] = leads[gamesForGoal / 2];
    }
    std::ranges::sort(goals);
    return goals;
}

SavedGame DailyDeal::nextGame()
{
    SavedGame game = on(m_date);
    game.setup.players[seat] = m_person;
    // Each attempt is a game of its own in the record.
    game.id += u'-' + SavedGame::start(game.setup, game.deck).id;
    return game;
}

} // namespace metro
