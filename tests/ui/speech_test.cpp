#include "core/game/refusal_text.h"
#include "core/text/narrator.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

using namespace Qt::StringLiterals;

namespace metro::test {

/// What the window gives to a screen reader. tests/desktop/screen_reader.py checks that Orca says
/// it.
class SpeechTest : public QObject
{
    Q_OBJECT

private slots:
    void eachMoveScoreAndTurnIsSaidOnce()
    {
        Setup setup = people(4);
        for (Seat seat = 1; seat < 4; ++seat)
            setup.players[seat].computer = Level::Beginner;
        TestWindow w(randomGame(setup, 3, 52));
        w.session().computers().setPace({});
        const int first = w.model().cursor();
        w.heard();
        while (!w.position().isOver()) {
            w.click(w.turn().legalSquares().first());
            QTRY_VERIFY(w.turn().canAct() || w.position().isOver());
        }
        const QString heard = w.heard();
        const Narrator narrator(w.model().players());
        qsizetype place = 0;
        for (int index = first; index < w.model().cursor(); ++index) {
            const Move move = w.model().moveAt(index);
            const QString sentence =
                SpokenText(w.model().players(), 0).move(w.model().positionBefore(index), move);
            place = heard.indexOf(sentence, place);
            QVERIFY2(place >= 0 && (move.isDraw || heard.count(sentence) == 1), qPrintable(heard));
        }
        QCOMPARE(heard.count(u"Your turn"), 1);
        VERIFY_CONTAINS(heard.mid(place),
                        narrator.scores(w.position()) + u' ' + narrator.headline(w.position()))

        w.choose("undo");
        const QString undone = w.heard();
        QVERIFY2(undone.startsWith(u"The board has 56 tiles. "_s + narrator.scores(w.position())),
                 qPrintable(undone));
        QVERIFY(!undone.contains(u"lays on"));
    }

    void aLonePersonHearsTheirTileAndCanAsk()
    {
        Setup setup = against(Level::Beginner);
        setup.rules.rotation = true;
        TestWindow w(SavedGame::start(setup, deckOf({"aacb", "aaaa", "dddd"})));
        const QString dealt =
            u"Your tile: top to bottom, right to left, bottom to right, left to top."_s;
        QVERIFY(
            w.heard().endsWith(u"The board is empty. Anna’s turn. "_s + SpokenText::howToPlay()));
        w.key(Qt::Key_I);
        QCOMPARE(w.heard(), dealt);
        w.key(Qt::Key_R);
        QCOMPARE(w.heard(),
                 u"Your tile: top to right, right to left, bottom to top, left to bottom.");
        w.key(Qt::Key_S);
        VERIFY_CONTAINS(w.heard(), u"0 points. The pile has 58 tiles. Anna’s turn.")
        w.key(Qt::Key_D);
        QCOMPARE(w.heard(), u"You draw. "_s + SpokenText::lastResort());
        w.key(Qt::Key_I);
        VERIFY_CONTAINS(w.heard(), u"Your tile: top to top")
        w.key(Qt::Key_M);
        QCOMPARE(w.heard(), u"Anna draws.");
        w.click(at("C3"));
        QCOMPARE(w.heard(), RefusalText::of(w.turn().refusal().value()));
        w.turn().showAdvice({w.turn().placementAt(at("A1")), {}});
        VERIFY_CONTAINS(w.heard(), u"Enter plays it.")
    }

    void aSecretTileIsOnlySaidWhenItsHolderAsks()
    {
        const auto listen = [](const SavedGame &game, Qt::Key last) {
            TestWindow w(game);
            w.heard();
            for (const Qt::Key key : {Qt::Key_I, Qt::Key_S, Qt::Key_M, Qt::Key_N, Qt::Key_Return,
                                      Qt::Key_Space, Qt::Key_T, Qt::Key_R, last})
                w.key(key);
            return w.heard();
        };
        const SavedGame game = randomGame(people(3, {true, 2}), 5, 12);
        const SavedGame other = withOtherHiddenTiles(game);
        QCOMPARE(listen(game, Qt::Key_D), listen(other, Qt::Key_D));
        const QString asked = listen(game, Qt::Key_I);
        VERIFY_CONTAINS(asked, u"Tile 2 of 2")
        QVERIFY(asked != listen(other, Qt::Key_I));
    }

    void theReviewSaysEachVerdictAndNothingElse()
    {
        TestWindow w(randomGame(people(2), 1, 2));
        w.choose("review");
        QTRY_VERIFY_WITH_TIMEOUT(w.find("story"), 50'000);
        VERIFY_CONTAINS(w.heard(), w.text("story"))
        w.press("allMoves");
        w.key(Qt::Key_Home);
        w.heard();
        w.key(Qt::Key_Right);
        const QString heard = w.heard();
        QVERIFY2(heard.startsWith(w.text("verdict")) && heard.contains(w.text("explanation")),
                 qPrintable(heard));
    }

    void aLessonIsReadAndTheGameComesBackAfterIt()
    {
        TestWindow w(randomGame(people(2), 1, 4));
        w.heard();
        w.choose("tutorial");
        QVERIFY(w.heard().startsWith(u"Lesson 1 of"));
        w.key(Qt::Key_D);
        QCOMPARE(w.heard(), w.text("feedback"));
        w.key(Qt::Key_M);
        QVERIFY(w.heard().startsWith(u"Lesson 1 of"));
        w.key(Qt::Key_Escape);
        QVERIFY(w.heard().startsWith(u"The board has 4 tiles."));
    }
};
METRO_SUITE(SpeechTest)

} // namespace metro::test

#include "speech_test.moc"
