#include "core/game/refusal_text.h"
#include "tests/support/games.h"
#include "tests/support/painted_text.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/support/test_window.h"
#include "tests/ui/set_up_steps.h"
#include "ui/panels/effect_list.h"

#include <QListView>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace metro::test {

/// The table as it is for somebody with poor eyes, for a child, and for a finger.
class OwnTurnTest : public QObject
{
    Q_OBJECT

    /// Anna is to move with a straight tile, and has ticked this @p choice on her card.
    static void sitDown(TestWindow &w, const char *choice)
    {
        Setup setup = people(2);
        setup.players[0] = w.addPerson(u"Anna"_s).player();
        w.preferences().set(settings::openHands, true);
        w.start({twoStraights(setup, 'B')});
        SetUpSteps::run(
            w, [choice](const SetUpSteps &steps) { steps.click(choice); }, "changePlayers");
    }

    static qreal sizeOfTextIn(QWidget &widget) { return paintedTextOf(widget).at(0).pixelSize; }

private slots:
    void aHintTakesBackTheSquareThatAChildHadClicked()
    {
        TestWindow w;
        const Person lea = w.addPerson(u"Lea"_s);
        w.session().people().edit(lea.id, [](Person &person) {
            person.viewer.aids.insert(QString::fromLatin1(Viewer::childsTurnKey), true);
        });
        w.start(duelOf(lea, 1, 0).freeCopy(newId()));
        w.click(w.turn().legalSquares().first());
        QVERIFY(w.turn().proposedSquare());
        w.choose("hint");
        QTRY_VERIFY_WITH_TIMEOUT(w.turn().advice(), 120'000);
        QVERIFY(!w.turn().proposedSquare());
    }

    void largeTextCostsTheBoardNoPixel()
    {
        TestWindow w(randomGame(awkwardNames(), 1, 30));
        for (const QSize size :
             {QSize(1024, 575), QSize(1366, 743), QSize(800, 1000), QSize(1920, 1055)}) {
            w.set("textSize", "100");
            w.resize(size.width(), size.height());
            const QSize board = w.board().size();
            for (const char *textSize : {"125", "150", "200"}) {
                w.set("textSize", textSize);
                QCOMPARE(w.board().size(), board);
            }
        }
    }

    void theLargePrintBoardHasLargerSquaresAllGameLong()
    {
        TestWindow w;
        const int usual = w.board().rectOf(0).width();
        sitDown(w, "largeText");
        QVERIFY(w.board().boardScene().theme().isLargePrint);
        QVERIFY(w.board().rectOf(0).width() > 1.1 * usual);
        w.click(at("B3"));
        QCOMPARE(w.model().cursor(), 3);
        QVERIFY(w.board().boardScene().theme().isLargePrint);

        w.set(Viewer::largeBoardKey);
        QCOMPARE(w.board().rectOf(0).width(), usual);
    }

    void oneKeyOrButtonLightsAllOwnLines()
    {
        TestWindow w;
        sitDown(w, "largeText");
        const BoardScene &scene = w.board().boardScene();
        w.key(Qt::Key_A);
        QCOMPARE(scene.litLines(), stationsOf(0, 2));
        QVERIFY(w.find<QPushButton>("ownLines")->isChecked());
        w.press("ownLines");
        QVERIFY(scene.litLines().empty());
        w.press("ownLines");
        w.click(at("B3"));
        QVERIFY(scene.litLines().empty());
    }

    void languageAndSizeReachAllThatIsSaidOnTheirTurn()
    {
        TestWindow w;
        sitDown(w, "largeText");
        w.session().people().edit(w.model().players()[0].person,
                                  [](Person &person) { person.viewer.language = u"nl"_s; });
        w.choose("fr");
        const qreal large = 1.25 * w.window().fontInfo().pixelSize();

        w.hover(at("F6"));
        VERIFY_CONTAINS(w.status(), u"Een tegel moet")
        QVERIFY(sizeOfTextIn(*w.find<EffectList>()) >= large);
        VERIFY_CONTAINS(w.board().describe(at("B3")), u"Jouw lijn Wagram")

        const auto *moves = w.find<QListView>("moveList");
        VERIFY_CONTAINS(moves->model()->index(0, 0).data().toString(), u" legt ")
        QVERIFY(sizeOfTextIn(*moves->viewport()) >= large);

        w.choose("hint");
        QTRY_VERIFY_WITH_TIMEOUT(w.find("hintWords"), 120'000);
        VERIFY_CONTAINS(w.text("hintWords"), u"tegel")
        QVERIFY(sizeOfTextIn(*w.find("hintWords")) >= large);

        w.key(Qt::Key_F1);
        VERIFY_CONTAINS(w.referenceText(), u"tegel")
        QVERIFY(sizeOfTextIn(*w.window().findChildren<QWidget *>(u"paragraph"_s).at(1)) >= large);
    }

    void aChildGetsOneSentenceSignsAndASecondClick()
    {
        TestWindow w;
        sitDown(w, Viewer::childsTurnKey);
        const OverlayItem::Content &overlay = w.board().boardScene().overlay();
        QVERIFY(!w.find("moveList") && !w.find("firstNote"));
        QCOMPARE(w.text("instruction"), u"Click a dot next to your colour: yellow.");
        w.click(at("F6"));
        QCOMPARE(w.text("instruction"), u"Your tile cannot go there.");

        w.hover(at("A2"));
        QCOMPARE(overlay.balance, Balance({{}, {2, 0}}));
        QString painted;
        for (const PaintedText &run : paintedTextOf(*w.find<EffectList>()))
            painted += run.text;
        QCOMPARE(painted, u"−2");

        w.click(at("A2"));
        w.click(at("B3"));
        QCOMPARE(w.model().cursor(), 2);
        QCOMPARE(overlay.balance, Balance({{1, 0}, {}}));
        QCOMPARE(w.text("instruction"), u"Click it again to lay your tile.");
        w.click(at("B3"));
        QCOMPARE(w.model().moveAt(2).square, at("B3"));

        // The next player is no child.
        QVERIFY(w.find("moveList"));
        w.click(w.turn().legalSquares().first());
        QCOMPARE(w.model().cursor(), 4);
        w.doubleClick(w.turn().legalSquares().first());
        QCOMPARE(w.model().cursor(), 4);
    }

    void anEndedLineCountsAsAStopForTheOtherSide()
    {
        Position position;
        position.play(place("aaaa", "B1"));
        QCOMPARE(balanceOf(position, place("dada", "B2")), Balance({{0, 1}, {2, 0}}));
        position.giveTurnTo(0);
        QCOMPARE(balanceOf(position, place("dada", "B2")), Balance({{2, 0}, {0, 1}}));
    }

    void aFingerScrollsWithoutPressingAndTapsToPress()
    {
        TestWindow w;
        w.set("textSize", "200");
        w.choose("settings");
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto finger = [&] {
            return QTest::touchEvent(w.window().windowHandle(), screen.get());
        };
        QWidget *box = w.find(settings::patterns.key);
        const auto onBox = [&] { return box->mapTo(&w.window(), QPoint(40, box->height() / 2)); };
        finger().press(0, onBox());
        finger().release(0, onBox());
        QVERIFY(w.preferences().isOn(settings::patterns));

        const QPoint start = onBox();
        finger().press(0, start);
        for (int up = 20; up <= 200; up += 20) {
            finger().move(0, start - QPoint(0, up));
            w.settle();
        }
        QTRY_VERIFY(w.find<QScrollArea>()->verticalScrollBar()->value() > 100);
        finger().move(0, onBox());
        finger().release(0, onBox());
        QVERIFY(w.preferences().isOn(settings::patterns));
    }
};

METRO_SUITE(OwnTurnTest)

} // namespace metro::test

#include "own_turn_test.moc"
