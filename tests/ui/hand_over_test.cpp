#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/ui/set_up_steps.h"
#include "ui/panels/score_panel.h"
#include "ui/panels/turn_panel.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace metro::test {

/// What follows the turn from one person to the next.
class HandOverTest : public QObject
{
    Q_OBJECT

    static SavedGame script() { return randomGame({{{u"Anna"_s, {}}, {u"Oma"_s, {}}}, {}}, 5, 4); }
    static SavedGame dealt() { return SavedGame::start(script().setup, script().deck); }

    static void layAnywhere(TestWindow &w)
    {
        w.key(Qt::Key_Space);
        w.click(w.turn().legalSquares().first());
    }

    static void letPass(TestWindow &w, int seconds)
    {
        for (int second = 0; second < seconds; ++second)
            QMetaObject::invokeMethod(w.find<TurnClock>()->findChild<QTimer *>(), "timeout");
    }

private slots:
    void aTileCanBeHiddenAgain()
    {
        TestWindow w(dealt());
        const QImage faceDown = w.screen();
        w.press("reveal");
        w.press("hide");
        QVERIFY(w.turn().tiles().empty());
        w.key(Qt::Key_Space);
        QVERIFY(w.screen() != faceDown);
        w.key(Qt::Key_C);
        QCOMPARE(w.screen(), faceDown);
    }

    void aTileShowsOnlyWhileAKeyOrButtonIsHeld()
    {
        TestWindow w(dealt());
        QTest::mousePress(w.find("peek"), Qt::LeftButton);
        QCOMPARE(w.turn().tiles().size(), 1);
        QTest::mouseRelease(w.find("peek"), Qt::LeftButton);
        QVERIFY(w.turn().tiles().empty());

        QTest::keyPress(w.window().windowHandle(), Qt::Key_V);
        QCOMPARE(w.turn().tiles().size(), 1);
        QTest::keyRelease(w.window().windowHandle(), Qt::Key_V);
        QVERIFY(w.turn().tiles().empty());

        // A key that is still down after the move does not show the next player's tile.
        QTest::keyPress(w.window().windowHandle(), Qt::Key_V);
        w.click(w.turn().legalSquares().first());
        qt_handleKeyEvent(w.window().windowHandle(), QEvent::KeyPress, Qt::Key_V, {}, {}, true);
        w.settle();
        QCOMPARE(w.text("turnTitle"), u"Oma’s turn");
        QVERIFY(w.turn().tiles().empty());
        QTest::keyRelease(w.window().windowHandle(), Qt::Key_V);
    }

    void languageTextAndAidsFollowTheTurnAndNothingMoves()
    {
        TestWindow w(dealt());
        const auto chooseForOma = [](const SetUpSteps &steps) {
            steps.click("look1");
            steps.pick("language", steps.find<QComboBox>("language").findData(u"nl"_s));
            steps.click("largeText");
            steps.find<QAction>("options/legalSquares").trigger();
        };
        SetUpSteps::run(w, chooseForOma, "changePlayers");
        const auto places = [&w] {
            return QList{w.board().geometry(), w.find<TurnPanel>()->geometry(),
                         w.find<ScorePanel>()->geometry()};
        };
        const QList<QRect> before = places();
        const auto showsLegalSquares = [&w] {
            return w.preferences().isOn(settings::legalSquares, w.turn().reader().aids);
        };
        QVERIFY(showsLegalSquares());

        layAnywhere(w);
        QCOMPARE(w.text("turnTitle"), u"Oma is aan de beurt");
        VERIFY_CONTAINS(w.heard(), u"Oma is aan de beurt")
        QVERIFY(w.find("reveal")->font().pointSizeF() > 1.4 * w.window().font().pointSizeF());
        QVERIFY(!showsLegalSquares());
        QCOMPARE(w.action("undo").text(), u"&Undo");
        QCOMPARE(places(), before);

        layAnywhere(w);
        QCOMPARE(w.text("turnTitle"), u"Anna’s turn");
        QVERIFY(showsLegalSquares());
        QCOMPARE(places(), before);
    }

    void theTimerRemindsOnceAndNeverMoves()
    {
        TestWindow w(dealt());
        QVERIFY(!w.find<TurnClock>());
        w.set("turnTimer", "30");
        w.find<TurnClock>()->findChild<QTimer *>()->stop();
        letPass(w, 25);
        QVERIFY(!w.heard().contains(u"No rush"));
        letPass(w, 200);
        QCOMPARE(w.heard().count(u"No rush, Anna"), 1);
        VERIFY_CONTAINS(w.text("instruction"), u"No rush, Anna")
        QCOMPARE(w.model().moveCount(), 0);
        layAnywhere(w);
        QVERIFY(!w.text("instruction").contains(u"No rush"));
    }

    void aPreviewTellsAPartnerFromARival()
    {
        Setup setup = people(4);
        for (Seat seat = 0; seat < 4; ++seat)
            setup.players[seat].team = seat % 2;
        TestWindow w(SavedGame::start(setup, deckOf({"aaaa"})));
        w.key(Qt::Key_Space);
        w.hover(at("C1"));
        VERIFY_CONTAINS(w.find("effects")->accessibleName(),
                        u"Player 3’s Villiers line (your team)")
        w.hover(at("D1"));
        VERIFY_CONTAINS(w.find("effects")->accessibleName(), u"Player 4’s Clichy line grows")
    }
};
METRO_SUITE(HandOverTest)

} // namespace metro::test

#include "hand_over_test.moc"
