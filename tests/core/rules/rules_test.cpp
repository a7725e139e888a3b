#include "core/rules/route.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace metro::test {

class RulesTest : public QObject
{
    Q_OBJECT

    static Position after(std::initializer_list<Move> moves, int players = 2,
                          const Rules &rules = {})
    {
        Position position(players, rules);
        for (const Move &move : moves)
            position.play(move);
        return position;
    }

private slots:
    void aDealNumberAlwaysGivesTheSameDeck()
    {
        QByteArray codes;
        for (const Tile dealt : shuffledDeck(1))
            codes += std::string(dealt.code()).c_str();
        QCOMPARE(codes.first(32), "acbaacbabaaccbaaaacbdddddadabbad");
        QCOMPARE(qChecksum(codes), 18545);
    }

    void aQuarterTurnMovesTheLastLetterToTheFront()
    {
        QCOMPARE(tile("aacb").rotated(1), tile("baac"));
        QCOMPARE(tile("dacc").rotated(3), tile("accd"));
        QVERIFY(!Tile::fromCode("abcd"));
    }

    void cardsShareOutTheStationsEvenly()
    {
        for (int players = minPlayers; players <= maxPlayers; ++players) {
            StationSet all;
            for (Seat seat = 0; seat < players; ++seat) {
                QCOMPARE(stationsOf(seat, players).size(), stationCount / players);
                all |= stationsOf(seat, players);
            }
            QCOMPARE(allStations - all, StationSet(stationCount % players == 0 ? 0 : 3U << 16));
        }
    }

    void eachIllegalMoveHasItsReason()
    {
        GameState state(2, {}, deckOf({"aaaa", "dada", "bbbb", "cccc"}));
        state.play(place("aaaa", "D1"));
        QCOMPARE(state.refusal(place("dada", "D1")), Refusal::Occupied);
        QCOMPARE(state.refusal(place("dada", "E2")), Refusal::NotTouching);
        QCOMPARE(state.refusal(place("dada", "C4")), Refusal::NotTouching);
        QCOMPARE(state.refusal(place("dada", "D4")), Refusal::CentralStation);
        QCOMPARE(state.refusal(place("dada", "B1")), Refusal::ShortLine);
        QCOMPARE(state.refusal(place("dada", "D2", 1)), Refusal::RotationNotAllowed);
        QCOMPARE(state.refusal(place("bbbb", "D2")), Refusal::TileNotInHand);
        QCOMPARE(state.refusal(Move::place(tile("dada"), 64)), Refusal::OffBoard);
        QCOMPARE(state.refusal(place("dada", "D2")), std::nullopt);
        state.play(Move::draw());
        QCOMPARE(state.refusal(Move::draw()), Refusal::AlreadyDrawn);
        QCOMPARE(state.refusal(place("dada", "D2")), Refusal::MustLayDrawnTile);
        QCOMPARE(state.refusal(place("cccc", "A1")), Refusal::ShortLine);

        QCOMPARE(randomGame(people(2), 1, 58).stateAtCursor().refusal(Move::draw()),
                 Refusal::PileEmpty);
        QCOMPARE(randomGame(people(2), 1).stateAtCursor().refusal(Move::draw()),
                 Refusal::GameFinished);
    }

    void drawingKeepsTheHand()
    {
        GameState state(2, {}, deckOf({"aaaa", "dada", "bbbb"}));
        state.play(Move::draw());
        state.play(place("bbbb", "C1"));
        QCOMPARE(state.view(0).hand, Hand(tile("aaaa")));
        QCOMPARE(state.position().pileSize(), 57);
        QCOMPARE(state.position().turn(), 1);
    }

    void theLastResortNeedsEveryOtherPlaceGone()
    {
        QVERIFY(Position().needsLastResort(tile("dddd")));
        QCOMPARE(Position().legalSquares(tile("dddd")), outerRing);
        const Position opened = after({place("aaaa", "D1")});
        QVERIFY(!opened.needsLastResort(tile("dddd")));
        QCOMPARE(opened.legalSquares(tile("dddd")).size(), 1);
    }

    void theOtherReadingsFreeShortLines()
    {
        const Move shortLine = place("dada", "B1");
        QVERIFY(!Position(2, {.shortLines = ShortLines::Allowed}).refusal(shortLine));
        QVERIFY(Position(2, {.shortLines = ShortLines::DrawnTile}).refusal(shortLine));
        QVERIFY(
            !after({Move::draw()}, 2, {.shortLines = ShortLines::DrawnTile}).refusal(shortLine));
        QVERIFY(after({Move::draw()}).refusal(shortLine));
    }

    void aTileCrossedTwiceCountsTwiceForTheOwner()
    {
        const Position position = after({place("aaaa", "B1"), place("dada", "B2")});
        QCOMPARE(position.score(0), 3);
        QCOMPARE(position.score(1), 0);
        QVERIFY(!position.runningLines().contains(7));
    }

    void theCentreDoubles()
    {
        QCOMPARE(after({place("aaaa", "D1"), place("aaaa", "D2"), place("aaaa", "D3")}).score(0),
                 6);
    }

    void unownedStationsScoreNothing()
    {
        const Position position = after({place("dddd", "A8")}, 3);
        QVERIFY(position.board().line(16).isFinished());
        QCOMPARE(position.score(0) + position.score(1) + position.score(2), 0);
    }

    void partnersShareTheirPlace()
    {
        Seating seating(4);
        seating.formTeams(2, 1);
        Position position(seating);
        position.play(place("aaaa", "B1"));
        position.play(place("dada", "B2"));
        QCOMPARE(QList({position.teamScore(0), position.teamScore(1)}), QList({0, 3}));
        QCOMPARE(position.ranking(), std::vector({0, 2, 1, 3}));
        QCOMPARE(QList({position.place(2), position.place(3)}), QList({1, 2}));
    }

    void aLoopIsTracedOnce()
    {
        const Position position = after({place("dada", "A2"), place("dada", "A3")});
        QCOMPARE(routeThrough(position.board(), gateOf(at("A3"), topSide)).size(), 2U);
    }

    void tiesShareTheWinAndAGameCanBeDecidedEarly()
    {
        bool sawTie = false;
        bool sawEarlyEnd = false;
        for (std::uint64_t seed = 0; seed < 2000 && !(sawTie && sawEarlyEnd); ++seed) {
            const GameState state = randomGame(people(6), seed, 59).stateAtCursor();
            Position end = state.position();
            end.play(state.moverView().legalMoves().front());
            if (state.position().isOver()) {
                sawEarlyEnd = true;
                QCOMPARE(state.position().status(), Status::Decided);
                QCOMPARE(state.position().winners(), end.winners());
            }
            if (end.winners().size() == 2) {
                sawTie = true;
                QCOMPARE(end.place(end.ranking()[1]), 1);
                QCOMPARE(end.place(end.ranking()[2]), 3);
            }
        }
        QVERIFY(sawTie && sawEarlyEnd);
    }
};
METRO_SUITE(RulesTest)

} // namespace metro::test

#include "rules_test.moc"
