#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "ui/panels/hand_view.h"

#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace metro::test {

/// No double click, held key or cancelled drag makes a move or shows a hidden tile.
class InputTest : public QObject
{
    Q_OBJECT

    static SavedGame twoPeople(const Rules &rules = {})
    {
        return SavedGame::start(people(2, rules), deckOf({"aaaa", "aaaa", "bbbb"}));
    }

    static QPoint fromHand(TestWindow &w, Square square)
    {
        return w.find<HandView>()->mapFromGlobal(
            w.board().mapToGlobal(w.board().rectOf(square).center()));
    }

    static void dragTo(TestWindow &w, Square square)
    {
        auto *hand = w.find<HandView>();
        QTest::mousePress(hand, Qt::LeftButton, {}, hand->slotRect(0).center());
        QTest::mouseMove(hand, fromHand(w, square));
    }

    static void dropOn(TestWindow &w, Square square)
    {
        QTest::mouseRelease(w.find<HandView>(), Qt::LeftButton, {}, fromHand(w, square));
    }

    /// With the key code that X11 gives the key.
    static void typeRussian(QWidget &window, QChar letter, quint32 code,
                            Qt::KeyboardModifiers modifiers = {})
    {
        QKeyEvent press(QEvent::KeyPress, letter.toUpper().unicode(), modifiers, code, 0, 0,
                        letter);
        QCoreApplication::sendEvent(window.windowHandle(), &press);
    }

private slots:
    void aDoubleClickOnShowMyTileDrawsNothing()
    {
        TestWindow w(twoPeople());
        w.doubleClick(*w.find("reveal"));
        QVERIFY(w.turn().canAct());
        QCOMPARE(w.model().cursor(), 0);
        w.doubleClick(*w.find("draw"));
        QCOMPARE(w.model().cursor(), 1);
    }

    void clicksOnTheBoardDoOneThingHoweverMany()
    {
        TestWindow w(twoPeople());
        const QPoint square = w.board().mapTo(&w.window(), w.board().rectOf(at("C1")).center());
        const auto tripleClick = [&] {
            for (int click = 0; click < 3; ++click) {
                const int time = QTest::lastMouseTimestamp;
                QTest::mouseClick(w.window().windowHandle(), Qt::LeftButton, {}, square);
                QTest::lastMouseTimestamp = time + (click < 2 ? 50 : 5000);
            }
        };
        tripleClick();
        QVERIFY(w.turn().canAct());
        QCOMPARE(w.model().cursor(), 0);
        tripleClick();
        QCOMPARE(w.model().cursor(), 1);
        QVERIFY(w.turn().isConcealed());
    }

    void aDialogThatClosesOverTheBoardLetsNothingThrough()
    {
        TestWindow w(twoPeople());
        w.key(Qt::Key_Space);
        w.key(Qt::Key_N);
        const QPoint legal =
            w.board().mapToGlobal(w.board().rectOf(w.board().cursorSquare()).center());
        w.dialogs().answerAllOthers([](QDialog &) {});
        QDialog dialog(&w.window());
        QPushButton close(&dialog);
        connect(&close, &QPushButton::clicked, &dialog, &QDialog::accept);
        const QList<std::function<void()>> slips{[&] { w.doubleKey(Qt::Key_Return); },
                                                 [&] { w.holdKey(Qt::Key_Return); },
                                                 [&] { w.doubleClick(close); }};
        for (const auto &slip : slips) {
            dialog.open();
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            dialog.move(dialog.pos() + legal - close.mapToGlobal(close.rect().center()));
            w.settle();
            slip();
            QVERIFY2(!dialog.isVisible(), QByteArray::number(&slip - slips.data()));
            QCOMPARE(w.model().cursor(), 0);
        }
    }

    void aDoubleClickOnPlayAgainShowsNoTile()
    {
        TestWindow w(randomGame(people(2), 1));
        w.dialogs().answerAllOthers([](QDialog &dialog) { dialog.accept(); });
        // The part of the button where the hand is about to appear.
        w.doubleClick(*w.find("nextButton"), QPoint(30, 15));
        QCOMPARE(w.model().cursor(), 0);
        QVERIFY(w.turn().isConcealed());
    }

    void aSlipSkipsOneLessonOnly()
    {
        TestWindow w;
        w.choose("tutorial");
        w.heard();
        w.doubleClick(*w.find("giveUp"));
        w.find("giveUp")->setFocus();
        w.holdKey(Qt::Key_Return);
        const QString heard = w.heard();
        VERIFY_CONTAINS(heard, u"Lesson 3 of")
        QVERIFY(!heard.contains(u"Lesson 4 of"));
        QVERIFY(!w.board().boardScene().overlay().cursor);
    }

    void whatIsMeantToRepeatStillDoes()
    {
        TestWindow w(randomGame(people(2, {.rotation = true}), 1, 10));
        w.key(Qt::Key_Space);
        w.doubleClick(*w.find("rotate"));
        QCOMPARE(w.turn().turns(), 2);
        w.holdKey(Qt::Key_Right, {}, 3);
        QCOMPARE(w.board().cursorSquare(), at("D1"));
        const int before = w.model().cursor();
        w.holdKey(Qt::Key_Z, Qt::ControlModifier, 3);
        QCOMPARE(w.model().cursor(), before - 4);
    }

    void enterNeverShowsTheNextTile()
    {
        TestWindow w(twoPeople());
        w.key(Qt::Key_Space);
        w.key(Qt::Key_N);
        w.holdKey(Qt::Key_Return);
        w.key(Qt::Key_Return);
        QCOMPARE(w.model().cursor(), 1);
        QVERIFY(w.turn().isConcealed());
    }

    void enterPlaysAHintToDrawAndNoMore()
    {
        TestWindow w(twoPeople());
        w.key(Qt::Key_Space);
        w.key(Qt::Key_N);
        w.turn().showAdvice({Move::draw(), {}});
        w.doubleKey(Qt::Key_Return);
        QCOMPARE(w.model().movesInForce(), std::vector{Move::draw()});
    }

    void aCancelledDragLaysNothing()
    {
        TestWindow w(twoPeople());
        w.key(Qt::Key_Space);
        dragTo(w, at("C1"));
        w.key(Qt::Key_Escape);
        QVERIFY(!w.board().boardScene().overlay().preview);
        dropOn(w, at("C1"));
        QCOMPARE(w.model().cursor(), 0);

        dragTo(w, at("C1"));
        w.key(Qt::Key_D);
        dropOn(w, at("C1"));
        QCOMPARE(w.model().cursor(), 1);

        w.choose("tutorial");
        dragTo(w, at("C1"));
        w.key(Qt::Key_Escape);
        QVERIFY(w.find("giveUp"));
        const QStringList before = w.allTexts();
        const int moves = w.board().turn().table().cursor();
        dropOn(w, at("C1"));
        w.settle();
        QCOMPARE(w.board().turn().table().cursor(), moves);
        QCOMPARE(w.allTexts(), before);
    }

    void smallWheelStepsMakeOneTurnANotch()
    {
        TestWindow w(twoPeople({.rotation = true}));
        w.key(Qt::Key_Space);
        int turns = 0;
        for (QWidget *widget : QWidgetList{w.find<HandView>(), w.board().viewport()}) {
            for (int step = 0; step < 15; ++step) {
                QCOMPARE(w.turn().turns(), turns);
                QWheelEvent wheel({20, 20}, {}, {}, {0, -8}, {}, {}, Qt::ScrollUpdate, false);
                QCoreApplication::sendEvent(widget, &wheel);
            }
            QCOMPARE(w.turn().turns(), ++turns);
        }
    }

    void letterKeysWorkOnARussianLayout()
    {
        TestWindow w(twoPeople());
        w.key(Qt::Key_Space);
        typeRussian(w.window(), u'т', 57);
        QVERIFY(w.board().boardScene().overlay().cursor);
        typeRussian(w.window(), u'в', 40);
        QCOMPARE(w.model().cursor(), 1);
        typeRussian(w.window(), u'я', 52, Qt::ControlModifier);
        QCOMPARE(w.model().cursor(), 0);

        QLineEdit name(&w.window());
        name.show();
        name.setFocus();
        typeRussian(w.window(), u'в', 40);
        QCOMPARE(name.text(), u"в");
        QCOMPARE(w.model().cursor(), 0);
    }

    void aToolButtonTakesNoMenusMnemonic()
    {
        TestWindow w(twoPeople());
        w.key(Qt::Key_Space);
        w.key(Qt::Key_H, Qt::AltModifier);
        QVERIFY(QApplication::activePopupWidget());
        QApplication::activePopupWidget()->close();
    }

    void leavingTheLinesTablePutsTheLightOut()
    {
        TestWindow w(randomGame(people(2), 1, 20));
        w.press("linesTab");
        auto *table = w.find<QTreeView>("lineTable");
        const auto isLit = [&] { return w.board().boardScene().overlay().highlight.has_value(); };
        QWindow *window = w.window().windowHandle();
        QTest::mouseMove(window, table->viewport()->mapTo(&w.window(), QPoint(20, 5)));
        QVERIFY(isLit());
        QTest::mouseMove(window, w.find("linesTab")->mapTo(&w.window(), QPoint(5, 5)));
        QVERIFY(!isLit());

        table->setFocus();
        w.key(Qt::Key_Down);
        QVERIFY(isLit());
        w.board().setFocus();
        QVERIFY(!isLit());
    }
};
METRO_SUITE(InputTest)

} // namespace metro::test

#include "input_test.moc"
