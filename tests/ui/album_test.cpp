#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"
#include "ui/album/album_page.h"
#include "ui/study/review_page.h"

#include "tests/support/test_library.h"
#include "ui/album/game_list_view.h"
#include <QListWidget>
#include <QMenu>
#include <QPrintPreviewWidget>
#include <QScreen>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace metro::test {

class AlbumTest : public QObject
{
    Q_OBJECT

    SavedGame m_unfinished = randomGame(awkwardNames(), 1, 12);
    SavedGame m_finished = randomGame(against(Level::Casual), 2);

    static void openList(TestWindow &w)
    {
        w.key(Qt::Key_G, Qt::ControlModifier);
        QTRY_VERIFY(!w.find<GamesCard>()->games().isLoading());
        w.settle();
    }
    /// The rows are the unfinished game, the finished one and a result of release 1.0.0.
    void fillAndOpenList(TestWindow &w) const
    {
        put(w.path("data/record.json"), contentsOf(sourcePath("tests/saves/record-v1.json")));
        TestLibrary(w.home()).keep({m_finished, {}, {2027, 1, 2}});
        w.start({m_unfinished});
        w.start({randomGame(people(2), 3, 0)});
        openList(w);
    }

private slots:
    void enterResumesTheUnfinishedGame()
    {
        TestWindow w;
        fillAndOpenList(w);
        const QString spoken =
            w.find<GameListView>()->currentIndex().data(Qt::AccessibleTextRole).toString();
        for (const QString &part : {u"<b>A: "_s, u"%2: "_s, u"tile 13"_s})
            VERIFY_CONTAINS(spoken, part)
        w.key(Qt::Key_Return);
        QVERIFY(!w.find<AlbumPage>());
        QCOMPARE(w.model().saved(), m_unfinished);

        openList(w);
        QCOMPARE(w.text("remark"), u"3 in this list");
        QVERIFY(!w.find("deleteGame")->isEnabled());
    }

    void aFinishedGameIsReviewedPrintedAndOpened()
    {
        TestWindow w;
        fillAndOpenList(w);
        w.key(Qt::Key_Down);
        w.press("reviewGame");
        QVERIFY(w.find<ReviewPage>());
        w.key(Qt::Key_Escape);
        w.press("printGame");
        QCOMPARE(w.find<QPrintPreviewWidget>()->pageCount(), 1);
        w.press("leave");
        w.press("resumeGame");
        QCOMPARE(w.model().saved(), m_finished);
    }

    void nothingIsDeletedUnasked()
    {
        TestWindow w;
        fillAndOpenList(w);
        w.dialogs().press(QMessageBox::Cancel);
        w.key(Qt::Key_Delete);
        QCOMPARE(w.text("remark"), u"3 in this list");
        for (int row = 0; row < 3; ++row) {
            QCOMPARE(w.find("reviewGame")->isEnabled(), row < 2);
            w.dialogs().confirm();
            w.press("deleteGame");
        }
        w.press("leave");
        w.choose("games");
        QTRY_COMPARE(w.text("remark"), u"0 in this list");
        QVERIFY(!w.find("resumeGame")->isEnabled());
    }

    void eachPersonHasTheirRecordsRivalsAndGamesByKind()
    {
        TestWindow w;
        const Person bo = w.addPerson(u"Bo"_s);
        const Person anna = w.addPerson(u"Anna"_s);
        w.start(wonDuelOf(anna, 1));
        const int bestScore = w.position().score(0);
        w.start(duelOf(bo, 2, 10));
        w.session().beginSeries(gameOf({anna, bo}, 3, 0).save.setup, 3, 70);
        int ahead = 0;
        for (int round = 0; round < 3; ++round) {
            w.playUntil();
            ahead += w.position().score(round % 2) > w.position().score(1 - round % 2) ? 1 : 0;
            w.press("nextButton");
            if (round < 2)
                w.press("nextGame");
        }

        w.openMyPage();
        QTRY_VERIFY(w.find("rivals"));
        VERIFY_CONTAINS(w.text("figures"), u" · 4 games · %1 win"_s.arg(ahead + 1))
        QCOMPARE(w.find("record")->accessibleName(), u"%1 best score"_s.arg(bestScore));
        QCOMPARE(w.find<QListWidget>("rivals")->item(0)->text(),
                 u"Against Bo: %1 won, %2 lost"_s.arg(ahead).arg(3 - ahead));
        const auto namesOn = [&](Shelf shelf) {
            w.press("shelf" + QByteArray::number(static_cast<int>(shelf)));
            const GameListModel &games = w.find<GamesCard>()->games();
            QStringList names;
            for (int row = 0; row < games.rowCount(); ++row) {
                games.gameAt(row);
                w.settle();
                names << games.index(row).data().toString();
            }
            return names.join(u", ");
        };
        QCOMPARE(namesOn(Shelf::Duels), u"Duel with Gaston");
        QCOMPARE(namesOn(Shelf::Unfinished), QString());
        QCOMPARE(namesOn(Shelf::Together), u"A series of 3 games");
        QCOMPARE(namesOn(Shelf::All), u"A series of 3 games, Duel with Gaston");
        VERIFY_CONTAINS(
            w.find<GamesCard>()->games().index(0).data(GameListModel::ScoresRole).toString(),
            u"After 3 games · ")
        w.press("resumeGame");
        QVERIFY(w.find("finale"));
        w.key(Qt::Key_Escape);

        w.find("people")->setFocus();
        w.key(Qt::Key_Home);
        QTRY_VERIFY(w.find("rivals"));
        QCOMPARE(w.find("record")->accessibleName(), u"%1 best score, Anna"_s.arg(bestScore));
        QCOMPARE(w.find<QListWidget>("rivals")
                     ->findItems(u"Anna: %1 win"_s.arg(ahead + 1), Qt::MatchStartsWith)
                     .size(),
                 1);
        QCOMPARE(namesOn(Shelf::Unfinished), u"Duel with Gaston");
    }

    void theListShowsNoHiddenTile()
    {
        QList<QImage> pictures;
        for (const SavedGame &game : {m_unfinished, withOtherHiddenTiles(m_unfinished)}) {
            TestWindow w(game);
            openList(w);
            pictures << w.screen();
        }
        QCOMPARE(pictures[0], pictures[1]);
    }

    void aRecordOfFiftyNamesFitsTheScreen()
    {
        TestWindow w;
        QByteArray games;
        for (int game = 0; game < 150; ++game) {
            games += u",{'id':'%1','date':'2026-01-02','assisted':false,'results':["
                     "{'name':'N%2','score':9,'longestLine':3,'won':true},"
                     "{'name':'','computer':'casual','score':1,'longestLine':1,'won':false}]}"_s
                         .arg(game)
                         .arg(game % 50)
                         .replace(u'\'', u'"')
                         .toUtf8();
        }
        put(w.path("data/record.json"), "{\"version\":1,\"games\":[" + games.mid(1) + "]}");
        QCOMPARE(TestLibrary(w.home()).names().size(), 50);
        w.choose("home");
        QTRY_COMPARE(w.session().people().all().size(), 50U);
        QMenu *people = w.find<QPushButton>("person")->menu();
        people->popup({});
        QVERIFY(people->actions().size() > 50);
        QVERIFY(people->height() <= people->screen()->size().height());
    }
};
METRO_SUITE(AlbumTest)

} // namespace metro::test

#include "album_test.moc"
