// Prints deals, games and a review, which must be the same on every system. It needs no Qt.

#include "core/analysis/job_maker.h"
#include "core/analysis/review.h"
#include "core/engine/computer.h"
#include "core/engine/opening.h"
#include "core/rules/game_state.h"

#include <iostream>

using namespace metro;

namespace {

std::ostream &operator<<(std::ostream &out, const Move &move)
{
    if (move.isDraw)
        return out << "draw";
    return out << int{move.square} << '/' << move.tile.code() << '/' << int{move.turns};
}

/// Chance lays the first @p opening tiles, which spares the slow levels most of a game.
std::vector<Move> playOut(GameState state, Level level, int opening)
{
    std::vector<Move> moves;
    Random random(1);
    while (!state.position().isOver()) {
        moves.push_back(state.position().tilesLaid() < opening
                            ? randomPlacement(state.moverView(), random)
                            : chooseMove(state.moverView(), level, 1, {.threads = 2}));
        state.play(moves.back());
    }
    std::cout << keyOf(level) << ':';
    for (const Move &move : moves)
        std::cout << ' ' << move;
    for (const Seat seat : state.position().seating().seats())
        std::cout << " =" << state.position().score(seat);
    std::cout << '\n';
    return moves;
}

void printDeals()
{
    for (const std::uint64_t deal : {0ULL, 1ULL, 1900ULL, 1ULL << 32, ~0ULL}) {
        std::cout << "deal " << deal << ':';
        for (const Tile tile : shuffledDeck(deal))
            std::cout << ' ' << tile.code();
        std::cout << '\n';
    }
}

void printVariants()
{
    std::uint64_t deal = 0;
    for (int players = minPlayers; players <= maxPlayers; ++players) {
        for (const ShortLines reading : allShortLines) {
            for (const bool rotation : {false, true}) {
                const Rules rules{rotation, static_cast<int>(1 + ++deal % maxHandSize), reading};
                Seating seating(players);
                if (rotation && players > 2 && players % 2 == 0)
                    seating.formTeams(2);
                playOut({seating, rules, shuffledDeck(deal)}, Level::Skilled, 0);
            }
        }
    }
}

void printOpponents()
{
    const GameState start(2, {}, shuffledDeck(7));
    for (const Level level : classicLevels)
        playOut(start, level, searches(level) ? 46 : 0);
    for (const Level stop : allStops)
        playOut(start, stop, searches(stop) ? 46 : 0);
    for (int players = minPlayers; players <= maxPlayers; ++players)
        playOut({players, {players % 2 == 0, 1 + players % maxHandSize}, shuffledDeck(players)},
                Level::Stop14, 0);
}

void printBegunBoards()
{
    for (int players = minPlayers; players <= maxPlayers; ++players) {
        for (const Move &move : fairOpening(players, {}, shuffledDeck(players), 2))
            std::cout << move << ' ';
        std::cout << '\n';
    }
    const MadeJob job = makeJob({JobGoal::Kind::Named, 12, 2}, 1, 1, {.threads = 2});
    std::cout << "job " << job.dealNumber << ": " << job.stars[0] << ' ' << job.stars[2] << '\n';
}

void printReview()
{
    const GameState start(3, {}, shuffledDeck(8));
    std::vector<Decision> decisions = decisionsOf(start, playOut(start, Level::Casual, 0));
    decisions.erase(decisions.begin(), decisions.end() - 20);
    for (const Verdict &verdict : reviewGame(decisions, {.threads = 2}).verdicts) {
        std::cout << "verdict " << verdict.number() << ": " << verdict.ranking.front().move << ' '
                  << verdict.loss << ' ' << std::fixed << verdict.chance << '\n';
    }
}

} // namespace

int main()
{
    printDeals();
    printVariants();
    printOpponents();
    printBegunBoards();
    printReview();
}
