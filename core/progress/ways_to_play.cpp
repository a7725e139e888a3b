#include "core/progress/ways_to_play.h"

#include "core/progress/daily_deal.h"

#include "core/game/dice.h"

namespace metro {

Game freeGame(const Setup &setup, const std::optional<Deck> &deck)
{
    return {SavedGame::start(setup, deck.value_or(shuffledDeck(dice().generate64())))};
}

Game returnMatch(const SavedGame &game)
{
    Setup setup = game.setup;
    std::rotate(setup.players.begin(), setup.players.begin() + 1, setup.players.end());
    return freeGame(setup, game.deck);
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
    default: break;
    }
    return freeGame(game.save.setup);
}

} // namespace metro
