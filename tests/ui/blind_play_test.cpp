#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QAccessible>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace metro::test {

/// The keys and words that let somebody choose a move by ear.
class BlindPlayTest : public QObject
{
    Q_OBJECT

    static QString squareHeard(TestWindow &w)
    {
        return QAccessible::queryAccessibleInterface(&w.board())
            ->focusChild()
            ->text(QAccessible::Name);
    }

    /// Anna is to move with a straight tile. Her Wagram line waits at B3.
    static SavedGame begun() { return twoStraights(against(Level::Beginner), 'B'); }

private slots:
    void ownAndRivalLinesComeLongestFirst()
    {
        TestWindow w(randomGame(against(Level::Beginner), 1, 24));
        const Board &board = w.position().board();
        for (const auto &[key, seat] : {std::pair(Qt::Key_O, 0), {Qt::Key_E, 1}}) {
            StationSet left = stationsOf(seat, 2) & w.position().runningLines();
            for (int length = tileCount; !left.empty();) {
                w.key(key);
                Station named = noStation;
                for (const Station line : left) {
                    if (squareHeard(w).section(u',', 0, 0).endsWith(Narrator::stationName(line)))
                        named = line;
                }
                QVERIFY2(named != noStation, qPrintable(squareHeard(w)));
                QCOMPARE(w.board().cursorSquare(), squareOf(board.endOf(departureOf(named))));
                QVERIFY(board.line(named).length
                        <= std::exchange(length, board.line(named).length));
                left = left - StationSet(1ULL << named);
            }
        }
    }

    void theJumpToAChangeGoesFromLargeToSmallAndIsNoHelp()
    {
        TestWindow w(randomGame(against(Level::Beginner), 2, 30));
        const auto sizeAt = [&w](Square square) {
            int size = 0;
            for (const LineChange &change : lineChanges(w.position(), w.turn().placementAt(square)))
                size += change.gain();
            return size;
        };
        SquareSet left;
        for (const Square square : w.turn().legalSquares()) {
            if (sizeAt(square) > 0)
                left.insert(square);
        }
        QVERIFY(left != w.turn().legalSquares());
        QList<Square> visited;
        while (visited.size() < left.size()) {
            w.key(Qt::Key_G);
            const Square square = w.board().cursorSquare();
            QVERIFY(left.contains(square) && !visited.contains(square));
            QVERIFY(visited.isEmpty() || sizeAt(square) <= sizeAt(visited.last()));
            visited << square;
        }
        w.key(Qt::Key_G, Qt::ShiftModifier);
        QCOMPARE(w.board().cursorSquare(), visited[visited.size() - 2]);
        QVERIFY(w.model().events().helped().empty());
    }

    void aSquareSaysWhereEachLineWouldWait()
    {
        TestWindow w(begun());
        QCOMPARE(w.board().describe(at("B3")), u"B3. Your Wagram, 2 to 3, waits at B4.");
        VERIFY_CONTAINS(w.board().describe(at("A2")), u"0 to 2, waits at C2.")
        VERIFY_CONTAINS(w.board().describe(at("C2")), u"changes no line")
        const SpokenText words(w.model().players(), 0);
        Position position;
        position.play(place("aaaa", "D1"));
        VERIFY_CONTAINS(words.placement(position, place("aaaa", "D2")),
                        u"waits at D3, by the centre.")
        VERIFY_CONTAINS(words.placement(position, place("bbbb", "F1")), u"on the edge.")
    }

    void theRivalsMoveSaysWhatGrewAndDetailComesOnRequest()
    {
        TestWindow w(begun());
        const QObject holding;
        w.session().computers().holdFor(holding);
        w.model().goTo(1);
        w.heard();
        w.model().play(place("aaaa", "B2"));
        QCOMPARE(w.heard(), u"Computer 2 lays on B2. Your Wagram grows to 2. Your turn.");

        w.board().moveCursorTo(at("B2"));
        QCOMPARE(squareHeard(w), u"B2, tile. Your Wagram, length 2.");
        w.key(Qt::Key_W);
        VERIFY_CONTAINS(w.heard(), u"Track from the top to the bottom. The Wagram line")
    }

    void everyTileLeftCanBeRead()
    {
        TestWindow w(randomGame(against(Level::Beginner), 1, 50));
        const TileCounts unseen = w.turn().unseen();
        w.heard();
        for (int kinds = designCount - static_cast<int>(std::ranges::count(unseen, 0)); kinds > 0;
             --kinds)
            w.key(Qt::Key_U);
        const QString heard = w.heard();
        QVERIFY(heard.startsWith(u"9 tiles in the pile and in hidden hands."));
        for (int design = 0; design < designCount; ++design)
            QCOMPARE(heard.count(SpokenText::tilesLeft(Tile(design), unseen[design])),
                     unseen[design] > 0 ? 1 : 0);
    }

    void aPuzzleSpeaksItsColoursAndItsOwnCount()
    {
        TestWindow w;
        w.openPuzzles();
        w.press("solveNext");
        w.key(Qt::Key_O);
        VERIFY_CONTAINS(squareHeard(w), u", yellow")
        w.heard();
        w.key(Qt::Key_G);
        w.key(Qt::Key_Return);
        w.key(Qt::Key_S);
        const QString heard = w.heard();
        QCOMPARE(heard.count(w.text("feedback")), 2);
        QVERIFY2(!heard.contains(u" has "), qPrintable(heard));
    }

    void theRulesAreReadParagraphByParagraph()
    {
        TestWindow w;
        w.key(Qt::Key_F1);
        QWidget *rules = w.find<QDialog>();
        QStringList read;
        for (QWidget *last = nullptr;
             std::exchange(last, rules->focusWidget()) != rules->focusWidget();) {
            read << QAccessible::queryAccessibleInterface(last)->text(QAccessible::Name);
            QTest::keyClick(last, Qt::Key_Down);
        }
        QCOMPARE(read.join(u'\n'), w.referenceText());
        QCOMPARE(read.first(), u"The aim");
    }

    void aMistakeIsSaidWithTheSquareThatWasPlayed()
    {
        TestWindow w(randomGame(against(Level::Beginner), 4, 8));
        w.choose("review");
        QTRY_VERIFY_WITH_TIMEOUT(w.find("allMoves"), 60'000);
        w.press("allMoves");
        w.heard();
        w.press("nextMistake");
        const Move played = w.model().moveAt(w.board().turn().table().cursor());
        VERIFY_CONTAINS(w.heard(), u": "_s + Narrator::squareName(played.square) + u" – "_s)
    }
};

METRO_SUITE(BlindPlayTest)

} // namespace metro::test

#include "blind_play_test.moc"
