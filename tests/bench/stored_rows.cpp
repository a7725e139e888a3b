#include "tests/bench/stored_rows.h"

#include "core/engine/computer.h"

#include <fstream>
#include <iterator>
#include <sstream>

namespace metro::bench {

namespace {

constexpr int drawCode = -1;

Row play(GameState state, Random random, const std::function<Level(Seat)> &levelOf)
{
    Row codes;
    while (!state.position().isOver()) {
        const Move move =
            chooseMove(state.moverView(), levelOf(state.position().turn()), random.next());
        codes.push_back(move.isDraw ? drawCode
                                    : (move.turns * designCount + move.tile.design()) * squareCount
                                          + move.square);
        state.play(move);
    }
    return codes;
}

} // namespace

std::vector<Row> storedRows(const std::filesystem::path &file, int count,
                            const std::function<Row(int)> &make)
{
    std::vector<Row> rows;
    std::ifstream input(file);
    for (std::string line; std::ssize(rows) < count && std::getline(input, line);) {
        std::istringstream numbers(line);
        rows.emplace_back(std::istream_iterator<int>(numbers), std::istream_iterator<int>());
    }
    std::ofstream output(file, std::ios::app);
    while (std::ssize(rows) < count) {
        rows.push_back(make(static_cast<int>(rows.size())));
        std::ranges::copy(rows.back(), std::ostream_iterator<int>(output, " "));
        output << '\n' << std::flush;
    }
    return rows;
}

Position StoredGame::end() const
{
    Position position = start.position();
    for (const Move &move : moves)
        position.play(move);
    return position;
}

std::vector<StoredGame> storedGames(const std::filesystem::path &file, int count,
                                    std::uint64_t seed,
                                    const std::function<Level(int, Seat)> &levelOf,
                                    const Position &table)
{
    const auto startOf = [&](int game) {
        return GameState(table.seating(), table.rules(), shuffledDeck(Random(seed, game).next()));
    };
    const auto make = [&](int game) {
        return play(startOf(game), Random(seed + 1, game),
                    [&](Seat seat) { return levelOf(game, seat); });
    };
    std::vector<StoredGame> games;
    for (const Row &codes : storedRows(file, count, make)) {
        StoredGame game{startOf(static_cast<int>(games.size())), {}};
        for (const int code : codes) {
            game.moves.push_back(code == drawCode
                                     ? Move::draw()
                                     : Move::place(Tile(code / squareCount % designCount),
                                                   code % squareCount,
                                                   code / squareCount / designCount));
        }
        games.push_back(game);
    }
    return games;
}

} // namespace metro::bench
