#include "app/tools/mining/mined_game.h"
#include "app/tools/mining/sieves.h"
#include "app/tools/mining/tasks.h"

#include <iomanip>
#include <iostream>

namespace metro::mining {

namespace {

/// Some puzzles of one chapter and size.
struct Recipe {
    const char *chapter;
    Idea idea;
    int count;
    /// The tiles to lay in a building puzzle, or those left in an endgame.
    int tiles;
    /// The range for the number of tiles already on the board of a building puzzle.
    int fewestLaid = 0;
    int mostLaid = 0;

    bool isEndgame() const { return idea >= Idea::CuttingOff; }
};

// clang-format off
constexpr std::array<Recipe, 25> recipes{{
    {"firstSteps", Idea::OneEach,    4, 2,  4, 10},
    {"firstSteps", Idea::OneLine,    5, 2,  4, 12},
    {"firstSteps", Idea::OneLine,    3, 3,  6, 14},
    {"centre",     Idea::Centre,     8, 2,  8, 24},
    {"centre",     Idea::Centre,     6, 3, 14, 32},
    {"centre",     Idea::Centre,     2, 4, 28, 40},
    {"loops",      Idea::Loops,      8, 2,  8, 24},
    {"loops",      Idea::Loops,      6, 3, 12, 30},
    {"loops",      Idea::Loops,      2, 4, 24, 38},
    {"twoLines",   Idea::TwoLines,   8, 2, 12, 32},
    {"twoLines",   Idea::TwoLines,   6, 3, 16, 36},
    {"twoLines",   Idea::TwoLines,   2, 4, 28, 42},
    {"cuttingOff", Idea::CuttingOff, 3, 3},
    {"cuttingOff", Idea::CuttingOff, 8, 4},
    {"cuttingOff", Idea::CuttingOff, 5, 5},
    {"pile",       Idea::Pile,       6, 3},
    {"pile",       Idea::Pile,       6, 4},
    {"pile",       Idea::Pile,       4, 5},
    {"lastResort", Idea::LastResort, 6, 2, 48, 56},
    {"lastResort", Idea::LastResort, 6, 3, 48, 54},
    {"network",    Idea::Network,    7, 4, 34, 46},
    {"network",    Idea::Network,    5, 5, 44, 48},
    {"foresight",  Idea::SecondTrap,  4, 5},
    {"foresight",  Idea::SecondTrap,  5, 6},
    {"foresight",  Idea::SecondTrap,  3, 7},
}};
// clang-format on

struct MinedPuzzle {
    MinedGame game;
    int laid = 0;
    std::vector<Tile> tiles;
    Find find;
};

/// A game gives one puzzle at most, so that no two look alike.
std::optional<MinedPuzzle> mineGame(const Recipe &recipe, Random &random)
{
    constexpr int triesPerGame = 12;
    const MinedGame game(random.below(1'000'000'000));
    for (int tries = recipe.isEndgame() ? 1 : triesPerGame; tries > 0; --tries) {
        const int laid =
            recipe.isEndgame()
                ? tileCount - recipe.tiles
                : recipe.fewestLaid + random.below(recipe.mostLaid - recipe.fewestLaid + 1);
        const GameState state = game.stateAt(laid);
        if (state.position().isOver())
            continue;
        std::vector<Tile> tiles;
        if (!recipe.isEndgame()) {
            Deck unlaid{};
            shuffleInto(unlaid, state.position().unlaidTiles(), random);
            tiles.assign(unlaid.begin(), unlaid.begin() + recipe.tiles);
        }
        const std::optional<Find> find = recipe.isEndgame()
                                             ? sieveEndgame(state, recipe.idea)
                                             : sieveBuild(state.position(), tiles, recipe.idea);
        if (find)
            return MinedPuzzle{game, laid, tiles, *find};
    }
    return std::nullopt;
}

void writePuzzle(std::ostream &out, const Recipe &recipe, int number, const MinedPuzzle &puzzle)
{
    std::string tiles;
    for (const Tile tile : puzzle.tiles)
        tiles.append(tiles.empty() ? "" : " ").append(tile.code());
    out << "{\"id\": \"" << (recipe.isEndgame() ? "endgame-" : "build-") << std::setfill('0')
        << std::setw(3) << number << "\", \"chapter\": \"" << recipe.chapter
        << "\", \"target\": " << puzzle.find.target << ", \"tiles\": \"" << tiles
        << "\", \"solution\": \"" << notationOf(puzzle.find.solution)
        << "\", \"deal\": " << puzzle.game.deal << ", \"moves\": \""
        << notationOf(puzzle.game.movesUntil(puzzle.laid)) << "\"}\n";
}

} // namespace

void minePuzzles(std::ostream &out, std::uint64_t seed)
{
    int builds = 0;
    int endgames = 0;
    for (const Recipe &recipe : recipes) {
        // A stream for each recipe, so that a change to one leaves the others' puzzles alone.
        Random random(seed, 10 * static_cast<int>(recipe.idea) + recipe.tiles);
        std::vector<MinedPuzzle> found;
        int games = 0;
        for (; std::ssize(found) < recipe.count; ++games) {
            if (const std::optional<MinedPuzzle> puzzle = mineGame(recipe, random))
                found.push_back(*puzzle);
        }
        std::ranges::stable_sort(found, {},
                                 [](const MinedPuzzle &puzzle) { return puzzle.find.difficulty; });
        for (const MinedPuzzle &puzzle : found)
            writePuzzle(out, recipe, recipe.isEndgame() ? ++endgames : ++builds, puzzle);
        std::cerr << recipe.chapter << ", " << recipe.tiles << " tiles: " << recipe.count
                  << " from " << games << " games\n";
    }
}

} // namespace metro::mining
