#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "ui/dialogs/legend_dialog.h"
#include "ui/panels/pile_view.h"
#include "ui/panels/unseen_tiles.h"

#include <QBackingStore>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace metro::test {

/// What the board shows about lines and moves.
class AidsTest : public QObject
{
    Q_OBJECT

    SavedGame m_game = twoStraights(against(Level::Casual), 'D');

private slots:
    void pointingLightsAWholeLine()
    {
        TestWindow w(m_game);
        const OverlayItem::Content &overlay = w.board().boardScene().overlay();
        for (const QPointF point : {QPointF(333, 110), geometry::signCentre(5)}) {
            w.pointAt(point);
            QCOMPARE(overlay.highlight.value().route.size(), 2U);
            QCOMPARE(w.status(),
                     u"The Clichy line (no. 5, Anna) has 2 passages so far and goes on at D3.");
        }
        w.pointAt({367, 110});
        QCOMPARE(w.status(), u"No train has reached this track of 2 passages.");
        w.pointAt({-90, -90});
        QVERIFY(!overlay.highlight);
        w.key(Qt::Key_L);
        QCOMPARE(overlay.highlight.value().station, 1);
        w.press("linesTab");
        auto *table = w.find<QTreeView>();
        table->setCurrentIndex(table->model()->index(2, 0));
        QCOMPARE(overlay.highlight.value().station, 5);
        QCOMPARE(table->model()->index(2, 2).data(), u"2"_s);
    }

    void thePreviewTellsWhatATileWouldDo()
    {
        TestWindow w(m_game);
        w.hover(at("D3"));
        QCOMPARE(w.find("effects")->accessibleName(),
                 u"Your Clichy line reaches the centre: 6 points");
        w.hover(at("C1"));
        QCOMPARE(w.find("effects")->accessibleName(),
                 u"Computer 2’s Villiers line grows from 0 to 1 and waits at C2");
    }

    /// The board repaints only parts of itself for a preview, and must miss none.
    void aPreviewLeavesNoTrace()
    {
        TestWindow w(randomGame(against(Level::Stop3), 1, 36));
        for (const Square square : w.turn().legalSquares()) {
            w.hover(square);
            w.settle();
            const QRect board(w.board().mapTo(&w.window(), QPoint()), w.board().size());
            const QImage shown =
                static_cast<QImage *>(w.window().backingStore()->paintDevice())->copy(board);
            QCOMPARE(shown.convertToFormat(QImage::Format_RGB32),
                     w.board().grab().toImage().convertToFormat(QImage::Format_RGB32));
        }
    }

    void withRotationOtherTurnsSquaresAreMarked()
    {
        TestWindow w(SavedGame::start(people(2, {.rotation = true}), deckOf({"dada"})));
        w.key(Qt::Key_Space);
        const OverlayItem::Content &overlay = w.board().boardScene().overlay();
        QVERIFY(overlay.legalAfterTurning.contains(at("C1"))
                && overlay.legalSquares.contains(at("A3")));
        QVERIFY(!overlay.legalAfterTurning.contains(at("A1")));
        w.key(Qt::Key_R);
        QVERIFY(overlay.legalAfterTurning.contains(at("A3"))
                && overlay.legalSquares.contains(at("C1")));
    }

    void keptTilesStayInSightAfterADraw()
    {
        TestWindow w(SavedGame::start(people(2, {.handSize = 3}), shuffledDeck(1)));
        const auto pictureOfHand = [&w](const SavedGame &game) {
            w.model().load(game);
            w.playByMouse(Move::draw());
            return w.find<PileView>()->grab().toImage();
        };
        SavedGame game = w.model().saved();
        const QImage first = pictureOfHand(game);
        QCOMPARE(w.find<PileView>()->keptTiles(), w.model().view(0).hand);
        std::swap(game.deck[0], game.deck[5]);
        QVERIFY(pictureOfHand(game) != first);
    }

    void theLegendIsOneClickAway()
    {
        TestWindow w;
        w.press("legendButton");
        const auto labels = w.find<LegendDialog>()->findChildren<QLabel *>();
        QCOMPARE(std::ranges::count_if(
                     labels, [](const QLabel *label) { return !label->pixmap().isNull(); }),
                 15);
    }

    void eachAidCanBeSwitchedOff()
    {
        TestWindow w;
        SavedGame game = m_game;
        game.setup.players[0] = w.addPerson(u"Anna"_s).player();
        w.start({game});
        QVERIFY(!w.find<UnseenTiles>());
        w.press("unseenTab");
        VERIFY_CONTAINS(w.find<UnseenTiles>()->accessibleDescription(), u"57 tiles")
        for (const char *aid :
             {"options/legalSquares", "options/lastTiles", "options/lineHighlight",
              "options/moveEffects", "options/unseenTab", "options/movesTab", "options/linesTab"}) {
            w.hover(at(qstrcmp(aid, "options/lineHighlight") == 0 ? "D1" : "D3"));
            const QImage before = w.screen();
            w.set(aid);
            w.hover(at(qstrcmp(aid, "options/lineHighlight") == 0 ? "D1" : "D3"));
            QVERIFY2(w.screen() != before, aid);
        }
        QVERIFY(!w.find("movesTab"));

        w.model().load(randomGame(people(6), 1, 30));
        const QImage plain = w.screen();
        w.set("options/patterns");
        QVERIFY(w.screen() != plain);
    }

    void aFingerPreviewsFirstAndThenLays()
    {
        TestWindow w(m_game);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto tap = [&](const char *square) {
            const QPoint point =
                w.board().mapTo(&w.window(), w.board().rectOf(at(square)).center());
            QTest::touchEvent(w.window().windowHandle(), screen.get()).press(0, point);
            QTest::touchEvent(w.window().windowHandle(), screen.get()).release(0, point);
            w.settle();
        };
        tap("C1");
        tap("D3");
        QCOMPARE(w.model().cursor(), 2);
        QCOMPARE(w.board().boardScene().overlay().preview, place("aaaa", "D3"));
        tap("D3");
        QCOMPARE(w.position().score(0), 6);
    }
};
METRO_SUITE(AidsTest)

} // namespace metro::test

#include "aids_test.moc"
