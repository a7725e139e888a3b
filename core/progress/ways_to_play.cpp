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

Game ladderDuel(const Member &member, std::optional<Level> picked)
{
    const Player opponent{{}, picked.value_or(member.rating.opponent)};
    return {freeGame({{member.person.player(), opponent}, {}}).save,
            Origin::ladder(picked.has_value())};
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
            return ladderDuel(*member, game.origin.isOpponentPicked()
                                           ? std::optional(duel->opponent)
                                           : std::nullopt);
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
