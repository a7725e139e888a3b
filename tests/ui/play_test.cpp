#include "core/text/narrator.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "tests/ui/set_up_steps.h"
#include "ui/panels/hand_view.h"
#include "ui/panels/pile_view.h"
#include "ui/panels/player_row.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>

using namespace Qt::StringLiterals;

namespace metro::test {

/// People at one table, by mouse.
class PlayTest : public QObject
{
    Q_OBJECT

    static SavedGame dealt(std::initializer_list<std::string_view> codes, const Rules &rules = {})
    {
        return SavedGame::start(people(2, rules), deckOf(codes));
    }

private slots:
    void aWholeGame_data()
    {
        QTest::addColumn<int>("players");
        QTest::addColumn<bool>("variants");
        QTest::newRow("two") << 2 << false;
        QTest::newRow("six") << 6 << false;
        QTest::newRow("four with all variants") << 4 << true;
    }
    void aWholeGame()
    {
        QFETCH(int, players);
        QFETCH(bool, variants);
        TestWindow w;
        w.dialogs().expect([=](QDialog &dialog) {
            for (Seat seat = minPlayers; seat < players; ++seat)
                dialog.findChild<QAbstractButton *>(u"addSeat%1"_s.arg(seat))->click();
            for (const char *rule : {"rotation", "handSize3", "drawnTile"}) {
                if (variants)
                    SetUpSteps(dialog).chooseRule(rule);
            }
            QTest::keyClicks(dialog.findChild<QLineEdit *>(u"dealNumber"_s), u"42"_s);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        w.key(Qt::Key_N, Qt::ControlModifier);

        const Setup setup =
            people(players, variants ? Rules{true, 3, ShortLines::DrawnTile} : Rules{});
        const SavedGame script = randomGame(setup, 42);
        for (const Move &move : script.moves)
            w.playByMouse(move);
        QCOMPARE(w.model().saved().moves, script.moves);
        QCOMPARE(w.text("resultTitle"),
                 Narrator(setup.players).headline(script.stateAtCursor().position()));
        QVERIFY(w.board().isVisible() && !w.find("draw"));

        const QStringList steps =
            w.find("podium")->accessibleName().split(u"Place"_s, Qt::SkipEmptyParts);
        QCOMPARE(steps.size(), players);
        for (int place = 0; place < players; ++place)
            VERIFY_CONTAINS(steps[place],
                            u"with %1."_s.arg(w.position().score(w.position().ranking()[place])))

        const Setup seated = w.model().saved().setup;
        QCOMPARE(seated.rules, setup.rules);
        w.press("nextButton");
        QCOMPARE(w.model().saved().setup, seated);
        QCOMPARE(w.model().moveCount(), 0);
        w.dialogs().expect([](QDialog &dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        w.choose("new");
        QCOMPARE(w.model().saved().setup, seated);
    }

    void undoAndRedoOfAFinishedLineLeaveNoTrace()
    {
        TestWindow w(dealt({"aaaa", "dada"}));
        w.set("options/openHands");
        w.click(at("B1"));
        w.pointAt({-90, -90});
        const QImage before = w.board().grab().toImage();
        w.click(at("B2"));
        w.pointAt({-90, -90});
        const QImage after = w.screen();
        const SavedGame saved = w.model().saved();
        for (int round = 0; round < 10; ++round) {
            w.key(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(w.board().grab().toImage(), before);
            VERIFY_CONTAINS(w.find<PileView>()->accessibleName(), u"57 tiles")
            if (round % 2 == 0)
                w.key(Qt::Key_Y, Qt::ControlModifier);
            else
                w.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(w.screen(), after);
            QCOMPARE(w.model().saved(), saved);
        }
    }

    void aClickAfterUndoActsOnWhatIsShown()
    {
        TestWindow w(dealt({"aacb", "dbba"}, {.rotation = true}));
        w.set("options/openHands");
        w.click(at("C1"));
        w.hover(at("C2"));
        w.key(Qt::Key_R);
        w.choose("undo");
        QCOMPARE(w.board().boardScene().overlay().preview, place("aacb", "C2"));
        w.click(at("C2"));
        QCOMPARE(w.model().cursor(), 0);
        w.click(at("E1"));
        QCOMPARE(w.model().saved().moves, std::vector{place("aacb", "E1")});
    }

    void aTakeBackNeverReshuffles()
    {
        TestWindow w(dealt({"aaaa", "dada", "bbad"}));
        w.playByMouse(Move::draw());
        QCOMPARE(w.turn().tiles(), Hand(tile("bbad")));
        w.choose("undo");
        QCOMPARE(w.turn().tiles(), Hand(tile("aaaa")));
        w.dialogs().chooseFile(w.path("game.metro"));
        w.choose("save");
        w.window().openFile(w.path("game.metro"));
        w.playByMouse(Move::draw());
        QCOMPARE(w.turn().tiles(), Hand(tile("bbad")));
    }

    void theLastResortIsOfferedAndExplained()
    {
        TestWindow w(dealt({"dddd"}));
        QVERIFY(!w.text("instruction").contains(u"last resort"));
        w.key(Qt::Key_Space);
        VERIFY_CONTAINS(w.text("instruction"), u"last resort")
        w.click(at("B1"));
        QCOMPARE(w.position().score(0), 1);

        for (std::uint64_t seed = 0;; ++seed) {
            const SavedGame game = randomGame(people(2), seed, 59);
            const SeatView view = game.stateAtCursor().moverView();
            if (view.position.board().touching().first() != at("A1")
                || !view.position.needsLastResort(view.hand[0]))
                continue;
            w.model().load(game);
            w.key(Qt::Key_Space);
            VERIFY_CONTAINS(w.text("instruction"), u"last resort")
            w.click(at("A1"));
            QCOMPARE(w.position().status(), Status::Finished);
            break;
        }
    }

    void aRefusedSquareSaysWhy()
    {
        TestWindow w(dealt({"aaaa", "dada"}));
        w.playByMouse(place("aaaa", "D1"));
        w.key(Qt::Key_Space);
        for (const auto &[square, why] : {std::pair("B1", u"short line"),
                                          {"C3", u"must touch"},
                                          {"D4", u"central station"},
                                          {"D1", u"already has"}}) {
            w.click(at(square));
            VERIFY_CONTAINS(w.status(), QStringView(why))
        }
        QCOMPARE(w.model().cursor(), 1);
    }

    void aRotatedTileLiesAsShownHoweverItWasTurned()
    {
        TestWindow w(dealt({"aacb"}, {.rotation = true}));
        w.key(Qt::Key_Space);
        w.press("rotate");
        w.key(Qt::Key_R);
        w.click(at("C1"), Qt::RightButton);
        w.key(Qt::Key_R, Qt::ShiftModifier);
        QWheelEvent wheel({50, 50}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(w.board().viewport(), &wheel);
        QCOMPARE(w.board().boardScene().overlay().preview, place("aacb", "C1", 3));
        w.click(at("C1"));
        QCOMPARE(w.board().boardScene().picture().board.tileAt(at("C1")), tile("acba"));
    }

    void aTileCanBeDraggedFromTheHand()
    {
        TestWindow w(dealt({"aaaa", "dada", "bbbb"}, {.handSize = 2}));
        w.key(Qt::Key_Space);
        auto *hand = w.find<HandView>();
        const QPoint target =
            hand->mapFromGlobal(w.board().mapToGlobal(w.board().rectOf(at("C1")).center()));
        QTest::mousePress(hand, Qt::LeftButton, {}, hand->slotRect(1).center());
        QTest::mouseMove(hand, target);
        QCOMPARE(w.board().boardScene().overlay().preview, place("bbbb", "C1"));
        QTest::mouseRelease(hand, Qt::LeftButton, {}, target);
        QCOMPARE(w.model().moveAt(0), place("bbbb", "C1"));
    }

    void theResultComesAndGoesWithThePosition()
    {
        const SavedGame game = randomGame(people(3), 2);
        TestWindow w(game);
        w.choose("undo");
        QVERIFY(!w.find("resultTitle") && w.find("turnTitle"));
        w.playByMouse(game.moves.back());
        QVERIFY(w.find("resultTitle"));
        w.press("nextButton");
        w.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!w.find("resultTitle") && !w.action("undo").isEnabled());
    }

    void aDoubleClickInTheMoveListGoesThere()
    {
        TestWindow w(dealt({"aaaa", "dada"}));
        w.playByMouse(place("aaaa", "B1"));
        w.playByMouse(place("dada", "B2"));
        auto *list = w.find<QListView>();
        QCOMPARE(list->model()->index(0, 0).data(),
                 u"Player 2 lays a tile on B2: Player 1’s Wagram line ends with 3 points."_s);
        const QPoint row = list->visualRect(list->model()->index(1, 0)).center();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, row);
        QCOMPARE(w.model().cursor(), 2);
        w.doubleClick(*list->viewport(), row);
        QCOMPARE(w.model().cursor(), 1);
        w.key(Qt::Key_Space);
        VERIFY_CONTAINS(w.text("instruction"), u"gone back")
        w.press("latest");
        QCOMPARE(w.model().cursor(), 2);
    }

    void aTileThatFitsOnlyWhenTurnedSaysSo()
    {
        for (std::uint64_t seed = 0;; ++seed) {
            const SavedGame game = randomGame(people(2, {.rotation = true}), seed, 59);
            const SeatView view = game.stateAtCursor().moverView();
            if (!view.position.legalSquares(view.hand[0]).empty())
                continue;
            TestWindow w(game);
            w.key(Qt::Key_Space);
            VERIFY_CONTAINS(w.text("instruction"), u"Turn it")
            return;
        }
    }

    void nothingOnScreenDependsOnHiddenTiles()
    {
        const auto everythingShown = [](const SavedGame &game, bool revealed) {
            TestWindow w(game);
            w.set("options/forecast");
            if (revealed) {
                w.key(Qt::Key_Space);
                w.key(Qt::Key_H);
                if (!QTest::qWaitFor([&] { return w.turn().advice().has_value(); }, 60'000))
                    qFatal("No hint came");
            }
            QList<QImage> screens;
            for (const char *tab : {"unseenTab", "movesTab", "linesTab"}) {
                w.press(tab);
                w.hover(w.position().board().touching().first());
                screens << w.screen();
            }
            return std::pair(screens, w.allTexts());
        };
        const SavedGame game = randomGame(people(3, {true, 2}), 6, 21);
        QVERIFY(everythingShown(game, false) == everythingShown(withOtherHiddenTiles(game), false));
        const auto revealed = everythingShown(game, true);
        QVERIFY(revealed == everythingShown(withOtherHiddenTiles(game, 0), true));
        QVERIFY(revealed != everythingShown(withOtherHiddenTiles(game), true));
    }
};
METRO_SUITE(PlayTest)

} // namespace metro::test

#include "play_test.moc"
