#include "core/model/game_model.h"
#include "core/rules/route.h"
#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace metro::test {

namespace {

int anyBelow(int bound)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, bound));
}

SavedGame anyGame()
{
    const std::vector<Rules> variants = allVariants();
    const int players = minPlayers + anyBelow(maxPlayers - minPlayers + 1);
    return randomGame(people(players, variants[anyBelow(static_cast<int>(variants.size()))]),
                      *rc::gen::arbitrary<std::uint64_t>());
}

/// Follows a line by the letters of the tiles' codes, sharing no table with the rules.
Line retrace(const std::map<std::pair<int, int>, std::string> &codes, int station)
{
    const int edge = (station - 1) / 8;
    const int along = (station - 1) % 8;
    int row = std::array{0, along, 7, 7 - along}[edge];
    int column = std::array{7 - along, 0, along, 7}[edge];
    int entry = std::array{0, 3, 2, 1}[edge];
    for (int length = 0;; ++length) {
        if (row < 0 || row > 7 || column < 0 || column > 7)
            return {length, LineEnd::AtStation};
        if ((row == 3 || row == 4) && (column == 3 || column == 4))
            return {length, LineEnd::AtCentre};
        if (!codes.contains({row, column}))
            return {length, LineEnd::Open};
        const auto exit =
            (entry + std::string_view("dbac").find(codes.at({row, column})[entry])) % 4;
        row += std::array{-1, 0, 1, 0}[exit];
        column += std::array{0, 1, 0, -1}[exit];
        entry = static_cast<int>(exit + 2) % 4;
    }
}

} // namespace

class PropertiesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyGameEndsAfterSixtyTiles()
    {
        QVERIFY(rc::check([] {
            const GameState end = anyGame().stateAtCursor();
            RC_ASSERT(end.position().status() == Status::Finished);
            RC_ASSERT(end.position().board().occupied().size() == 60);
            RC_ASSERT(end.position().runningLines().empty());
            RC_ASSERT(end.moverView().legalMoves().empty());
            RC_ASSERT(!end.position().winners().empty());
        }));
    }

    void keptUpLinesEqualARetrace()
    {
        QVERIFY(rc::check([] {
            const SavedGame game = anyGame();
            Position position = game.initialState().position();
            std::map<std::pair<int, int>, std::string> codes;
            for (const Move &move : game.moves) {
                position.play(move);
                if (move.isDraw)
                    continue;
                std::string code(move.tile.code());
                std::rotate(code.rbegin(), code.rbegin() + move.turns, code.rend());
                codes[{move.square / 8, move.square % 8}] = code;
                std::array<int, maxPlayers> scores{};
                bool agrees = true;
                for (const Station station : allStations) {
                    const Line line = retrace(codes, station);
                    agrees = agrees && line == position.board().line(station)
                             && std::ssize(routeFrom(position.board(), departureOf(station)))
                                    == line.length;
                    if (position.owner(station) != nobody)
                        scores[position.owner(station)] += line.points();
                }
                for (Seat seat = 0; seat < maxPlayers; ++seat)
                    agrees = agrees && scores[seat] == position.score(seat);
                RC_ASSERT(agrees);
            }
        }));
    }

    void undoThenRedoChangesNothing()
    {
        QVERIFY(rc::check([] {
            SavedGame game = anyGame();
            GameModel model;
            model.load(game);
            for (const int cursor : {anyBelow(game.cursor), anyBelow(game.cursor), game.cursor}) {
                model.goTo(cursor);
                game.cursor = cursor;
                RC_ASSERT(model.saved() == game);
                for (Seat seat = 0; seat < game.playerCount(); ++seat)
                    RC_ASSERT(model.view(seat) == game.stateAtCursor().view(seat));
            }
        }));
    }

    void saveThenLoadChangesNothing()
    {
        QVERIFY(rc::check([] {
            SavedGame game = anyGame();
            game.moves.resize(anyBelow(game.cursor + 1));
            game.cursor = anyBelow(static_cast<int>(game.moves.size()) + 1);
            game.setup.players[0] = {QString::fromLatin1(*rc::gen::string<std::string>()).left(20),
                                     classicLevels[anyBelow(5)]};
            RC_ASSERT(SaveFormat::parse(SaveFormat::serialise(game)) == game);
        }));
    }

    void anImaginedGameFitsTheViewAndPlaysOut()
    {
        QVERIFY(rc::check([] {
            SavedGame game = anyGame();
            game.cursor = anyBelow(game.cursor);
            const GameState real = game.stateAtCursor();
            Random random(1);
            GameState imagined = GameState::imagined(real.moverView(), random);
            RC_ASSERT(imagined.moverView() == real.moverView());
            for (Seat seat = 0; seat < game.playerCount(); ++seat)
                RC_ASSERT(imagined.view(seat).hand.size() == real.view(seat).hand.size());
            while (imagined.position().status() != Status::Finished)
                imagined.play(imagined.moverView().legalMoves().at(0));
        }));
    }

    void indexSetsCountAndRankTheirMembers()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            const IndexSet set(Random(seed).next() & Random(seed, 1).next());
            int rank = 0;
            for (const int member : set) {
                RC_ASSERT(set.nth(rank) == member);
                ++rank;
            }
            RC_ASSERT(set.size() == rank);
        }));
    }
};
METRO_SUITE(PropertiesTest)

} // namespace metro::test

#include "properties_test.moc"
