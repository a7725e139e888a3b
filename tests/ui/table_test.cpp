#include "core/progress/ways_to_play.h"
#include "core/text/table_text.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/support/test_window.h"
#include "ui/board/board_geometry.h"
#include "ui/board/station_painter.h"
#include "ui/common/fonts.h"
#include "ui/dialogs/rules_dialog.h"
#include "ui/panels/unseen_tiles.h"

#include <QScrollBar>
#include <QTextLayout>

namespace metro::test {

using namespace Qt::StringLiterals;

/// What stands round the board.
class TableTest : public QObject
{
    Q_OBJECT

    static QRect placeOf(TestWindow &w, const char *name)
    {
        const QWidget *widget = w.find(name);
        return {widget->mapTo(&w.window(), QPoint()), widget->size()};
    }

private slots:
    void theCaptionSaysWhatGameItIsAndWhetherItCounts()
    {
        TestWindow w;
        const Person anna = w.addPerson(u"Anna"_s);
        w.start(duelOf(anna, 1, 4));
        QCOMPARE(w.text("gameCaption"),
                 u"Duel with Gaston · Standard rules · Counts for your rating");
        QCOMPARE(w.text("turnTitle"), u"Your turn");
        w.dialogs().confirm();
        w.choose("undo");
        QCOMPARE(w.text("gameCaption"),
                 u"Duel with Gaston · Standard rules · With help: only a loss counts");

        w.start(dailyGame(w.member(u"Anna"_s), {2026, 12, 7}));
        VERIFY_CONTAINS(w.text("gameCaption"), u"The deal of ")
        VERIFY_CONTAINS(w.text("gameCaption"), u" · Counts for a medal")
        w.session().beginSeries(people(3, {true, 2, ShortLines::Allowed}), 3, 1);
        w.settle();
        const QString series =
            u"Game 1 of 3 · Dutch rules · Tiles may be turned · 2 tiles in hand · Counts for the series"_s;
        QCOMPARE(w.text("gameCaption"), series);
        QVERIFY(placeOf(w, "gameCaption").left() > w.board().geometry().right());
        w.resize(1920, 700);
        QCOMPARE(w.text("gameCaption"), series);
        QCOMPARE(placeOf(w, "gameCaption").top(), 0);
        w.choose("home");
        QVERIFY(!w.find("gameCaption"));
    }

    void onlyAGameWithAFileHasATitleAndCanBeModified()
    {
        TestWindow w(randomGame(people(2), 1, 4));
        w.playUntil(5);
        QCOMPARE(w.window().windowTitle(), u"Metro");
        QVERIFY(!w.window().isWindowModified());
        w.dialogs().chooseFile(w.path("Sunday"));
        w.choose("save");
        w.playUntil(6);
        QCOMPARE(w.window().windowTitle(), u"Sunday.metro[*] – Metro");
        QVERIFY(w.window().isWindowModified());
    }

    void drawIsNeverWhereShowWasAndIsNotBlue()
    {
        for (const int handSize : {1, 3}) {
            TestWindow w(randomGame(people(2, {.handSize = handSize}), 1, 4));
            const QRect show = placeOf(w, "reveal");
            w.press("reveal");
            QVERIFY(!placeOf(w, "draw").intersects(show));
            QCOMPARE(roleOf(w.find("draw")), ButtonRole::Ordinary);
        }
    }

    void allBarsShareOneEvenScaleThatHoldsWhatIsUnderWay()
    {
        SavedGame game = randomGame(people(3), 1, 40);
        game.setup.players[1].headStart = 150;
        TestWindow w(game);
        const auto lengthOf = [&w](Seat seat, int points) {
            return w.playerRow(seat).placeOnBar(points).x() - w.playerRow(seat).placeOnBar(0).x();
        };
        QVERIFY(lengthOf(0, 10) > 1);
        QCOMPARE(lengthOf(0, 150), 15 * lengthOf(2, 10));
        QCOMPARE(lengthOf(1, w.position().score(1)), w.position().score(1) * lengthOf(0, 1));
    }

    void openHandsShowEverybodysTilesButNeverALoneOpponents()
    {
        TestWindow w(randomGame(people(3, {.handSize = 2}), 1, 6));
        QVERIFY(w.playerRow(1).openTiles().empty());
        const QImage secret = w.playerRow(1).grab().toImage();
        w.set("options/openHands");
        for (const Seat seat : {0, 1, 2})
            QCOMPARE(w.playerRow(seat).openTiles(), w.model().view(seat).hand);
        QVERIFY(w.playerRow(1).grab().toImage() != secret);
        w.press("unseenTab");
        VERIFY_CONTAINS(w.find<UnseenTiles>()->accessibleDescription(), u"48 tiles")

        w.start({randomGame(against(Level::Stop3), 1, 6)});
        QVERIFY(w.playerRow(1).openTiles().empty());
    }

    void theRulesAreThoseInForce()
    {
        TestWindow w(randomGame(people(2), 1, 0));
        w.key(Qt::Key_F1);
        VERIFY_CONTAINS(w.referenceText(), u"only as a last resort")
        VERIFY_CONTAINS(w.referenceText(), u"A tile cannot be turned")
        w.start({randomGame(people(2, {true, 1, ShortLines::Allowed}), 1, 0)});
        VERIFY_CONTAINS(w.referenceText(), u"Allowed: the Wagram line is a short line.")
        VERIFY_CONTAINS(w.referenceText(), u"you may turn a tile")
        QVERIFY(!w.referenceText().contains(u"last resort"));
    }

    void headingsKeepEveryLetterOfAName()
    {
        for (const QString &name : {u"Koen"_s, u"Doel"_s, u"Maes"_s}) {
            QTextLayout layout(name, headingFont(30));
            layout.beginLayout();
            layout.createLine();
            layout.endLayout();
            QCOMPARE(layout.glyphRuns().constFirst().glyphIndexes().size(), name.size());
        }
    }

    void blacksRunningSignsAreBright()
    {
        for (const Theme *theme : {&Theme::day(), &Theme::night(), &Theme::highContrast()}) {
            const auto lightnessOf = [theme](const Line &line) {
                QImage image(100, 100, QImage::Format_RGB32);
                QPainter painter(&image);
                painter.translate(QPointF(50, 50) - geometry::signCentre(1));
                paintStation(painter, *theme, 1, Colour::Black, line, {});
                return image.pixelColor(10, 64).lightness();
            };
            QVERIFY(lightnessOf({}) > lightnessOf({3, LineEnd::AtCentre}) + 150);
        }
    }
};
METRO_SUITE(TableTest)

} // namespace metro::test

#include "table_test.moc"
