#include "core/progress/ways_to_play.h"
#include "core/storage/collection.h"
#include "core/text/job_text.h"
#include "core/text/narrator.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"
#include "ui/album/game_list_view.h"
#include "ui/panels/table_widget.h"
#include "ui/study/review_page.h"
#include "ui/works/star_track_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace metro::test {

class WorksTest : public QObject
{
    Q_OBJECT

    static void addToCrew(TestWindow &w, const QString &name)
    {
        QMenu *menu = w.find<QPushButton>("addToCrew")->menu();
        emit menu->aboutToShow();
        const QList<QAction *> entries = menu->actions();
        (*std::ranges::find(entries, name, &QAction::text))->trigger();
        w.settle();
    }

    static const SavedGame &job(int number) { return Collection::jobs().at(number - 1); }

private slots:
    void aCrewOfThreeDoesAJobAndQuitsOnTheWay()
    {
        const QTemporaryDir home;
        const QStringList crew{u"Anna"_s, u"Mamie"_s, u"Lou"_s};
        const std::vector<Move> solution = Collection::solutionOf(job(2).job.value());
        const auto playUntil = [&](TestWindow &w, int moves) {
            while (w.model().cursor() < moves) {
                const int tiles =
                    w.position().tilesLaid() - static_cast<int>(job(2).opening.size());
                QCOMPARE(w.text("turnTitle"), crew[tiles % 3] + u"’s turn"_s);
                QVERIFY(!w.find("reveal") && !w.find<PlayerRow>());
                w.playByMouse(solution.at(w.model().cursor()));
            }
        };
        {
            TestWindow w(home.path(), {}, TestWindow::StaysHome);
            for (const QString &name : {crew[2], crew[1], crew[0]})
                w.addPerson(name);
            w.press("works");
            w.press("job2");
            QCOMPARE(w.text("jobTitle"), u"2. The school outing");
            addToCrew(w, crew[1]);
            addToCrew(w, crew[2]);
            w.press("startJob");
            QVERIFY(!w.action("undo").isEnabled());
            VERIFY_CONTAINS(w.text("nextInCrew"), u"Mamie is next")
            playUntil(w, 5);
        }
        TestWindow w(home.path());
        QCOMPARE(w.model().cursor(), 5);
        w.choose("undo");
        playUntil(w, static_cast<int>(solution.size()));
        QCOMPARE(w.text("resultTitle"), u"Well built!");
        QCOMPARE(w.text("crewNames"), u"Anna, Mamie and Lou");
        QVERIFY(!w.action("review").isEnabled());
        for (const QString &name : crew)
            QCOMPARE(w.member(name).achievements.starsFor(u"job-02"_s), 3);
        QVERIFY(w.games().size() == 1 && w.games().front().save.events == Events());

        w.press("nextButton");
        QCOMPARE(w.text("jobTitle"), u"3. Bread for all Paris");
        VERIFY_CONTAINS(w.text("aboutWorks"), u"Stars for Anna: 3 of 48.")
        QVERIFY(!w.text("jobTask").contains(u"passage"_s));
        w.press("job5");
        VERIFY_CONTAINS(w.text("jobTask"), u"A passage is one ride across a tile.")
        w.choose("home");
        VERIFY_CONTAINS(w.find("works")->accessibleDescription(), u"Next: job 1 of 16.")
        w.press("works");
        w.press("member2");
        w.press("startJob");
        QCOMPARE(Narrator(w.model().setup().crew).everybody(), u"Anna and Lou");
        w.choose("games");
        w.press("shelf4");
        QTRY_VERIFY(w.find<GameListView>()
                        ->model()
                        ->index(0, 0)
                        .data(Qt::AccessibleTextRole)
                        .toString()
                        .contains(u"The school outing. 3 stars. Anna, Mamie and Lou: "));
        QVERIFY(!w.find("reviewGame")->isEnabled());
    }

    void aJobIsPrintedWithItsCrew()
    {
        SKIP_WITHOUT_LINUX("Poppler");
        TestWindow w;
        w.start(jobGame(job(2), {{u"Anna"_s, {}}, {u"Mamie"_s, {}}}));
        w.playUntil();
        w.savePdf("job.pdf");
        for (const QString &words : {u"The school outing"_s, u"Mamie"_s})
            VERIFY_CONTAINS(textOfPdf(w.path("job.pdf")), words)
    }

    void thePreviewTheColoursAndTheHintServeTheGoal()
    {
        TestWindow w;
        w.start(jobGame(job(1), {w.addPerson(u"Anna"_s).player()}));
        const Job task = job(1).job.value();
        const Station line = task.goal.lines.front();
        QCOMPARE(w.text("turnTitle"), u"Your turn");
        VERIFY_CONTAINS(w.heard(), JobText(task).task())
        for (const Station station : allStations)
            QCOMPARE(w.board().boardScene().picture().colourAt(station).has_value(),
                     station == line);

        const Square head = squareOf(w.position().board().endOf(departureOf(line)));
        w.key(Qt::Key_G);
        QCOMPARE(w.board().cursorSquare(), head);
        const StarTrack track = dynamic_cast<StarTrackView &>(*w.find("starTrack")).track();
        QVERIFY(track.preview > track.value);
        VERIFY_CONTAINS(w.text("jobStanding"),
                        u"With this tile: "_s + JobText(task).amount(track.preview))
        VERIFY_CONTAINS(w.board().describe(head),
                        u"That makes "_s + JobText(task).amount(track.preview))
        QVERIFY(w.status().startsWith(Narrator::stationName(line)));

        // Hints alone earn a star, and once the line has ended the other tiles need no thought.
        while (!w.model().isOver() && !w.find("finishJob")) {
            w.choose("hint");
            QTRY_VERIFY_WITH_TIMEOUT(w.turn().advice().has_value(), 120'000);
            VERIFY_CONTAINS(w.text("hintWords"), u"Hint: ")
            w.playByMouse(w.turn().advice().value().move);
        }
        w.press("finishJob");
        VERIFY_CONTAINS(w.allTexts().join(u' '), u"Sold out!")
        QCOMPARE(w.text("resultTitle"), u"Well built!");
        w.press("otherButton");
        QVERIFY(w.model().cursor() == 0 && w.model().job() == task);
    }

    void thePreviewWarnsOfATileThatEndsTheJobTooSoon()
    {
        TestWindow w;
        const Job task = job(1).job.value();
        const Station line = task.goal.lines.front();
        w.start(jobGame(job(1), {w.addPerson(u"Anna"_s).player()}));
        // The line is led on until the tile in hand would end it.
        bool endsIt = false;
        while (!endsIt) {
            w.key(Qt::Key_G);
            const Move move = w.turn().placementAt(w.board().cursorSquare());
            Board board = w.position().board();
            endsIt = board.lay(move.square, move.laidTile()).contains(line);
            QCOMPARE(w.text("jobStanding").contains(u"After that, "), endsIt);
            QCOMPARE(w.board().describe(move.square).contains(u"After that, "), endsIt);
            w.playByMouse(move);
        }
        QCOMPARE(w.find("finishJob") != nullptr, task.starsOn(w.position().board()) > 0);
    }

    void aHopelessJobSaysSoAndStartsAgainWithOneClick()
    {
        TestWindow w;
        w.start(jobGame(job(15), {w.addPerson(u"Anna"_s).player()}));
        VERIFY_CONTAINS(w.allTexts().join(u' '), u"Point at a flag")
        const Job task = job(15).job.value();
        const Board &board = w.position().board();
        while (!w.model().isOver() && task.goal.mostInReach(board) >= task.stars[0])
            w.playUntil(w.position().tilesLaid() + 1);
        VERIFY_CONTAINS(w.text("jobStanding"), u"out of reach")
        const auto lost = std::ranges::count_if(task.goal.lines, [&](Station line) {
            return !w.board().boardScene().picture().colourAt(line);
        });
        QVERIFY(lost >= 4);
        QCOMPARE(std::ssize(w.board().boardScene().flagsItem().goalFlags()), 6 - lost);
        w.press("restartJob");
        QCOMPARE(w.model().cursor(), 0);
    }

    void aJobComesBackFromItsFileAsAJob()
    {
        TestWindow first;
        first.start(jobGame(job(6), {{u"Anna"_s, {}}, {}}));
        first.playUntil(static_cast<int>(job(6).opening.size()) + 1);
        first.session().document().saveAs(first.path("shirts.metro"));

        TestWindow w({}, first.path("shirts.metro"), TestWindow::GoesToTheTable,
                     TestWindow::LeavesDialogs);
        QCOMPARE(w.text("turnTitle"), u"Player 2’s turn");
        QCOMPARE(w.board().boardScene().flagsItem().goalFlags().size(),
                 job(6).job.value().goal.lines.size());
        w.playUntil();
        QCOMPARE(w.games().at(0).origin.kind, Origin::Kind::Job);
    }

    void aFreshBoardComesFromANumber()
    {
        TestWindow w({}, {}, TestWindow::StaysHome);
        w.press("works");
        w.press("job17");
        QVERIFY(!w.find("startJob")->isEnabled());
        w.find<QComboBox>("goalKind")->setCurrentIndex(static_cast<int>(JobGoal::Kind::Named));
        w.find<QLineEdit>("boardNumber")->clear();
        QTest::keyClicks(w.find("boardNumber"), u"7"_s);
        QTRY_VERIFY_WITH_TIMEOUT(w.find("startJob")->isEnabled(), 300'000);
        // Escape closes the list, and leaves the page open.
        w.find<QComboBox>("goalKind")->showPopup();
        QTest::keyClick(w.find<QComboBox>("goalKind")->view(), Qt::Key_Escape);
        w.settle();
        QVERIFY(w.find("startJob") && QApplication::activePopupWidget() == nullptr);
        VERIFY_CONTAINS(w.find("starValues")->accessibleName(), u"One star for")
        w.press("startJob");
        QCOMPARE(w.model().job().value().id, u"named-7");
        w.playUntil();
        QCOMPARE(w.games().at(0).save.job, w.model().job());
    }

    void oneTickStartsAShortGameWhoseOpeningIsNobodysMove()
    {
        TestWindow w;
        w.set("animation", "normal");
        w.dialogs().expect([](QDialog &dialog) {
            dialog.findChild<QCheckBox *>(u"shortGame"_s)->click();
            dialog.accept();
        });
        int lengthAtFirst = -1;
        connect(&w.model(), &GameModel::jumped, &w.window(), [&] {
            lengthAtFirst = qRound(w.window()
                                       .findChild<BoardView *>()
                                       ->boardScene()
                                       .lineItem(longestLine(w.position()))
                                       .shownPassages());
        });
        w.choose("new");
        QCOMPARE(w.position().tilesLaid(), 24);
        QCOMPARE(lengthAtFirst, 0);
        QVERIFY(!w.action("undo").isEnabled() && w.session().lastSetup().hasOpening);
        VERIFY_CONTAINS(w.text("gameCaption"), u"Short game (house rule)")

        w.playUntil(26);
        w.choose("review");
        QTRY_VERIFY_WITH_TIMEOUT(w.find("allMoves"), 120'000);
        QCOMPARE(w.find<ReviewPage>()->review().verdicts.front().number(), 25);
        w.press("allMoves");
        w.press("playOut");
        QVERIFY(w.board().turn().table().position().tilesLaid() >= 24);
    }
};
METRO_SUITE(WorksTest)

} // namespace metro::test

#include "works_test.moc"
