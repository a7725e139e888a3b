#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"
#include "ui/panels/score_panel.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace metro::test {

class LayoutTest : public QObject
{
    Q_OBJECT

    static QString hiddenParts(TestWindow &w)
    {
        QString faults =
            w.find<QScrollArea>()->verticalScrollBar()->maximum() > 0 ? u"scrolls "_s : QString();
        const QList<QWidget *> widgets = w.find<QScrollArea>()->widget()->findChildren<QWidget *>();
        for (const QWidget *widget : widgets) {
            const bool isText = widget->inherits("QLabel") || widget->inherits("QAbstractButton");
            if (!widget->isVisible() || !(isText || widget->inherits("metro::PlayerRow")))
                continue;
            const bool isCut = widget->hasHeightForWidth()
                                   ? widget->height() < widget->heightForWidth(widget->width())
                                   : isText && widget->width() < widget->sizeHint().width();
            if (isCut || widget->visibleRegion().boundingRect() != widget->rect())
                faults += QString::fromLatin1(widget->metaObject()->className()) + u' '
                          + widget->objectName() + u' ';
        }
        return faults;
    }

private slots:
    void aCrowdedTableFitsSmallScreens_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("1024x600, less a title bar") << QSize(1024, 575);
        QTest::newRow("tall") << QSize(1000, 820);
        QTest::newRow("1366x768") << QSize(1366, 743);
    }
    void aCrowdedTableFitsSmallScreens()
    {
        QFETCH(QSize, size);
        TestWindow w(randomGame(awkwardNames({true, 3}), 1, 40));
        w.choose("fr");
        w.resize(size.width(), size.height());
        QCOMPARE(w.window().size(), size);
        QCOMPARE(hiddenParts(w), QString());
        w.key(Qt::Key_Space);
        QCOMPARE(hiddenParts(w), QString());
        w.press("unseenTab");
        QCOMPARE(hiddenParts(w), QString());
        w.model().load(randomGame(awkwardNames(), 1));
        w.settle();
        QCOMPARE(hiddenParts(w), QString());
    }

    void atAnyTextSizeNothingCoversTheBoardAndTheRestScrolls()
    {
        TestWindow w(randomGame(awkwardNames({true, 3}), 1, 40));
        w.choose("fr");
        for (const char *textSize : {"100", "200"}) {
            w.set("textSize", textSize);
            for (const QSize size : {QSize(760, 560), QSize(760, 1000), QSize(1366, 743)}) {
                w.resize(size.width(), size.height());
                QCOMPARE(w.window().size(), size);
                const auto *side = w.find<QScrollArea>();
                QVERIFY(!side->geometry().intersects(w.board().geometry()));
                QVERIFY(side->parentWidget()->rect().contains(side->geometry()));
                QCOMPARE(side->horizontalScrollBar()->maximum(), 0);
                if (size.height() > size.width())
                    QVERIFY(side->y() > w.board().geometry().bottom());
            }
        }
        const int doubled = w.find("turnTitle")->fontInfo().pixelSize();
        w.set("textSize", "100");
        QVERIFY(std::abs(doubled - 2 * w.find("turnTitle")->fontInfo().pixelSize()) <= 1);
    }

    void dialogsStayOnTheScreenWithLargeText()
    {
        TestWindow w(randomGame(awkwardNames(), 1, 8));
        w.preferences().setLastSetup(awkwardNames());
        w.choose("fr");
        w.set("textSize", "200");
        const auto fits = [](const QDialog &dialog) {
            QCoreApplication::processEvents();
            return dialog.size().boundedTo(dialog.screen()->availableSize()) == dialog.size();
        };
        for (const char *name : {"new", "changePlayers"}) {
            bool hasFitted = false;
            w.dialogs().expect([&](QDialog &dialog) {
                hasFitted = fits(dialog);
                dialog.close();
            });
            w.choose(name);
            QVERIFY2(hasFitted, name);
        }
        for (const char *name : {"rules", "legend", "keys"}) {
            w.choose(name);
            QVERIFY2(fits(*w.find<QDialog>()), name);
            w.find<QDialog>()->close();
        }
    }

    void likeNamesCanBeToldApartAndNothingMoves()
    {
        const QString stem = u"Marie-Hélène de la Rochefoucauld "_s;
        const auto rowOf = [](const QString &name) {
            TestWindow w(randomGame({{{name, {}}, {}}, {}}, 1, 0));
            w.resize(760, 560);
            const QImage row = w.find<PlayerRow>()->grab().toImage();
            return row.copy(row.rect().adjusted(2 * row.height(), 0, 0, 0));
        };
        QVERIFY(rowOf(stem + u"aînée"_s) != rowOf(stem + u"cadette"_s));

        const SavedGame script = randomGame({{{stem + u"aînée"_s, {}}, {u"Jo"_s, {}}}, {}}, 1, 12);
        TestWindow w(SavedGame::start(script.setup, script.deck));
        w.choose("fr");
        w.resize(1024, 575);
        const auto places = [&w] {
            return QList{w.board().geometry(), w.find<ScorePanel>()->geometry()};
        };
        const QList<QRect> first = places();
        for (const Move &move : script.moves) {
            w.playByMouse(move);
            QCOMPARE(places(), first);
        }
    }

    void likeNamesAreWholeInTheReviewAndTheLines()
    {
        const QString stem = u"Marie-Christine Du"_s;
        TestWindow w(randomGame({{{stem + u"rand"_s, {}}, {stem + u"pont"_s, {}}}, {}}, 1, 4));
        w.choose("fr");
        w.resize(1920, 1080);
        w.press("linesTab");
        const auto *lines = w.find<QTreeView>();
        QVERIFY(lines->columnWidth(0) > lines->fontMetrics().horizontalAdvance(stem + u"rand"_s));
        w.resize(1024, 700);
        w.choose("review");
        QTRY_VERIFY_WITH_TIMEOUT(w.find("allMoves"), 60'000);
        w.press("allMoves");
        QCOMPARE(w.find<FittedLabel>("summaryName")->text(), stem + u"rand"_s);
    }

    void theBoardFillsTheWindow()
    {
        TestWindow w;
        for (const QSize size : {QSize(1024, 600), QSize(1920, 1080), QSize(3840, 2160)}) {
            w.resize(size.width(), size.height());
            const QRect frame = w.board().mapFromScene(geometry::frame).boundingRect();
            QVERIFY(frame.height() > size.height() - 3 * w.window().fontMetrics().height());
            QVERIFY(w.find<ScorePanel>()->width() > size.height() / 2);
            QVERIFY(w.board().rect().adjusted(-1, -1, 1, 1).contains(frame));
        }
    }

    /// ctest runs this at fractional scales too.
    void clicksLandAndTrackHasNoSeams()
    {
        TestWindow w(SavedGame::start(people(2), deckOf({"aaaa", "aaaa"})));
        w.set("options/openHands");
        w.set("options/lastTiles");
        QTest::mouseClick(w.board().viewport(), Qt::LeftButton, {},
                          w.board().rectOf(at("B1")).topLeft() + QPoint(2, 2));
        QTest::mouseClick(w.board().viewport(), Qt::LeftButton, {},
                          w.board().rectOf(at("B2")).bottomRight() - QPoint(2, 2));
        QCOMPARE(w.position().board().line(7).length, 2);

        w.pointAt({-90, -90});
        const QImage image = w.board().viewport()->grab().toImage();
        const auto pixelAt = [&](qreal x, qreal y) {
            const QPointF point =
                w.board().viewportTransform().map(QPointF(x, y)) * image.devicePixelRatio();
            return image.pixelColor(static_cast<int>(point.x()), static_cast<int>(point.y()));
        };
        for (int step = 0; step < 700; ++step)
            QCOMPARE(pixelAt(133.3, 15 + step / 4.0), Theme::day().owner(Colour::Yellow).fill);
    }

    void themeFullScreenAndSizeAreKept()
    {
        const QTemporaryDir home;
        TestWindow w(home.path());
        w.set("theme", "dark");
        QCOMPARE(&w.board().boardScene().theme(), &Theme::night());
        w.key(Qt::Key_F11);
        QVERIFY(w.window().isFullScreen());
        w.key(Qt::Key_F11);
        w.resize(790, 560);
        QVERIFY(w.window().close());

        Session session(w.library(), w.preferences());
        Languages languages;
        MainWindow next(session, languages);
        QCOMPARE(next.size(), QSize(790, 560));
        QCOMPARE(&Theme::current(), &Theme::night());
        w.preferences().choose(settings::theme, "system");
        QCOMPARE(&Theme::current(), &Theme::day());
    }
};
METRO_SUITE(LayoutTest)

} // namespace metro::test

#include "layout_test.moc"
