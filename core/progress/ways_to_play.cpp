#include "core/progress/ways_to_play.h"

#include "core/analysis/job_maker.h"
#include "core/engine/opening.h"
#include "core/game/dice.h"
#include "core/game/plain_text.h"
#include "core/progress/daily_deal.h"

namespace metro {

Game freeGame(const Setup &setup, const std::optional<Deck> &deck)
{
    SavedGame game = SavedGame::start(setup, deck.value_or(shuffledDeck(dice().generate64())));
    if (setup.hasOpening)
        game.opening =
            fairOpening(setup.seating(), setup.rules, game.deck, std::min(coreCount(), 4));
    return {game};
}

Game returnMatch(const SavedGame &game)
{
    Setup setup = game.setup;
    std::rotate(setup.players.begin(), setup.players.begin() + 1, setup.players.end());
    setup.hasOpening = false;
    Game again = freeGame(setup, game.deck);
    again.save.opening = game.opening;
    again.save.setup.hasOpening = game.setup.hasOpening;
    return again;
}

Game ladderDuel(const Member &member, std::optional<Level> picked, bool opponentStarts)
{
    Players players{member.person.player(), {{}, picked.value_or(member.rating.opponent)}};
    if (opponentStarts) {
        // Each keeps their colour, so that a person need not look for their lines anew.
        players = {players[1], players[0]};
        players[0].colour = allColours[1];
        players[1].colour = allColours[0];
    }
    return {freeGame({players, {}}).save, Origin::ladder()};
}

Game dailyGame(const Member &member, QDate day)
{
    SavedGame deal = DailyDeal::on(day);
    deal.setup.players[DailyDeal::seat] = member.person.player();
    return {SavedGame::start(deal.setup, deal.deck),
            Origin::daily(day, member.achievements.attemptOn(day) != nullptr)};
}

Game jobGame(const SavedGame &start, const Players &crew)
{
    SavedGame game = SavedGame::start(Setup::forCrew(crew), start.deck);
    game.opening = start.opening;
    game.job = start.job;
    return {game, {Origin::Kind::Job}};
}

SavedGame freshJob(JobGoal::Kind kind, std::uint64_t number, const Effort &effort)
{
    constexpr int gamesForStars = 5;
    const MadeJob made = makeJob(JobRecipe::of(kind), number, gamesForStars, effort);
    SavedGame game{Setup::forCrew(Players(1)), shuffledDeck(made.dealNumber), {}, 0, {}};
    game.opening = made.opening;
    game.job =
        Job{toQString(keyOf(kind)) + u'-' + QString::number(number), 0, made.goal, made.stars};
    return game;
}

Game gameAfter(const Game &game, const Household &household)
{
    const auto memberAt = [&](Seat seat) {
        return household.find(game.save.setup.players[seat].person);
    };
    const std::optional<Duel> duel = game.save.duel();
    switch (game.origin.kind) {
    case Origin::Kind::Ladder:
        if (const Member *member = duel ? memberAt(duel->seat) : nullptr) {
            return ladderDuel(*member, duel->opponent, duel->seat == 0);
        }
        break;
    case Origin::Kind::Daily:
        if (const Member *member = memberAt(DailyDeal::seat))
            return dailyGame(*member, game.origin.day());
        break;
    case Origin::Kind::Job: return jobGame(game.save, game.save.setup.crew);
    case Origin::Kind::Free:
    case Origin::Kind::Series:
    case Origin::Kind::File: break;
    }
    return freeGame(game.save.setup);
}

} // namespace metro
