#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "ui/board/train_item.h"
#include "ui/panels/player_row.h"
#include "ui/panels/unseen_tiles.h"

#include <QTreeView>

using namespace Qt::StringLiterals;

namespace metro::test {

/// What the board shows about lines and moves.
class AidsTest : public QObject
{
    Q_OBJECT

    SavedGame m_game{against(Level::Casual),
                     deckOf({"aaaa", "aaaa", "aaaa"}),
                     {place("aaaa", "D1"), place("aaaa", "D2")},
                     2,
                     {},
                     false};

    static QList<TrainItem *> trains(TestWindow &w)
    {
        QList<TrainItem *> found;
        const QList<QGraphicsItem *> items = w.board().items();
        for (QGraphicsItem *item : items) {
            if (auto *train = qobject_cast<TrainItem *>(item->toGraphicsObject()))
                found << train;
        }
        return found;
    }

private slots:
    void pointingLightsAWholeLine()
    {
        TestWindow w(m_game);
        const OverlayItem::Content &overlay = w.board().boardScene().overlay();
        for (const QPointF point : {QPointF(333, 110), geometry::badgeCentre(5)}) {
            w.pointAt(point);
            QCOMPARE(overlay.highlight.value().route.size(), 2U);
            QCOMPARE(overlay.highlight.value().label, u"Anna · 2 passages");
            QCOMPARE(w.status(), u"Line 5 (Anna) has 2 passages so far and goes on at D3.");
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
        QCOMPARE(w.status(),
                 u"Line 5 reaches the central station: 3 passages × 2 = 6 points for Anna.");
        w.hover(at("C1"));
        QCOMPARE(w.status(), u"Line 6 (Computer 2) grows to 1 passage.");
    }

    void aTrainRidesCountsAndDoublesUntilUndone()
    {
        m_game.setup = people(2);
        TestWindow w(m_game);
        m_game.setup = against(Level::Casual);
        w.choose("animation/normal");
        w.playByMouse(place("aaaa", "D3"));
        QCOMPARE(trains(w).size(), 1);
        QVERIFY(w.find("reveal"));
        TrainItem &train = *trains(w).first();
        train.setProgress(0.25);
        QCOMPARE(train.label(), u"2");
        train.setProgress(0.9);
        QCOMPARE(train.label(), u"3 × 2 = +6");
        w.choose("undo");
        QVERIFY(trains(w).isEmpty());
        QCOMPARE(w.find<PlayerRow>()->markerPoints(), 0);

        w.choose("animation/fast");
        w.playByMouse(place("aaaa", "D3"));
        QTRY_VERIFY(trains(w).isEmpty());
        QTRY_COMPARE(w.find<PlayerRow>()->markerPoints(), 6);
        w.choose("undo");
        w.choose("animation/off");
        w.playByMouse(place("aaaa", "D3"));
        QVERIFY(trains(w).isEmpty());
    }

    void eachAidCanBeSwitchedOff()
    {
        TestWindow w(m_game);
        QCOMPARE(w.board().boardScene().map().lastTiles[1], at("D2"));
        QVERIFY(!w.find<UnseenTiles>());
        w.press("unseenTab");
        VERIFY_CONTAINS(w.find<UnseenTiles>()->accessibleName(), u"57 tiles")
        for (const char *aid :
             {"options/legalSquares", "options/lastTiles", "options/lineHighlight",
              "options/moveEffects", "options/unseenTab", "options/movesTab", "options/linesTab"}) {
            w.hover(at(qstrcmp(aid, "options/lineHighlight") == 0 ? "D1" : "D3"));
            const QImage before = w.screen();
            w.choose(aid);
            QVERIFY2(w.screen() != before, aid);
        }
        QVERIFY(!w.find("movesTab"));

        w.model().load(randomGame(people(6), 1, 30));
        const QImage plain = w.screen();
        w.choose("options/patterns");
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
