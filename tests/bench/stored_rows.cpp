#include "tests/bench/stored_rows.h"

#include "core/engine/computer.h"

#include <fstream>
#include <iterator>
#include <sstream>

namespace metro::bench {

namespace {

constexpr int drawCode = -1;

Row play(GameState state, Random random, const std::array<Level, 2> &levels)
{
    Row codes;
    while (!state.position().isOver()) {
        const Move move =
            chooseMove(state.moverView(), levels[state.position().turn()], random.next());
        codes.push_back(move.isDraw ? drawCode : move.tile.design() * squareCount + move.square);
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

Position Duel::end() const
{
    Position position = start.position();
    for (const Move &move : moves)
        position.play(move);
    return position;
}

std::vector<Duel> storedDuels(const std::filesystem::path &file, int count, std::uint64_t seed,
                              const std::function<Level(int, Seat)> &levelOf)
{
    const auto startOf = [seed](int game) {
        return GameState(2, {}, shuffledDeck(Random(seed, game).next()));
    };
    const auto make = [&](int game) {
        return play(startOf(game), Random(seed + 1, game), {levelOf(game, 0), levelOf(game, 1)});
    };
    std::vector<Duel> duels;
    for (const Row &codes : storedRows(file, count, make)) {
        Duel duel{startOf(static_cast<int>(duels.size())), {}};
        for (const int code : codes) {
            duel.moves.push_back(code == drawCode
                                     ? Move::draw()
                                     : Move::place(Tile(code / squareCount), code % squareCount));
        }
        duels.push_back(duel);
    }
    return duels;
}

} // namespace metro::bench
