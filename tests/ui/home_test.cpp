#include "core/engine/computer.h"
#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"
#include "ui/album/rating_chart.h"
#include "ui/home/home_page.h"
#include "ui/study/review_page.h"
#include "ui/study/tutorial_page.h"

#include "core/text/characters.h"
#include "tests/support/test_library.h"
#include <QComboBox>
#include <QJsonDocument>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace metro::test {

/// The home screen, the ladder and the people.
class HomeTest : public QObject
{
    Q_OBJECT

private slots:
    void theTablesToolsShowOnlyAtTheTable()
    {
        TestWindow w(randomGame(people(2), 1, 4));
        const auto *tools = w.find<QToolBar>();
        const auto fits = [&] { return tools->width() == tools->sizeHint().width(); };
        w.choose("home");
        QCOMPARE(tools->actions(), (QList{&w.action("home"), &w.action("settings")}));
        QVERIFY(fits());
        w.press("continue");
        QVERIFY(tools->widgetForAction(&w.action("undo"))->isVisible());
        QVERIFY(fits());
    }

    void aFirstGameIsOneClickAwayAndAnUnfinishedOneOpensOnTheTable()
    {
        const QTemporaryDir home;
        {
            TestWindow w(home.path(), {}, TestWindow::StaysHome);
            QTRY_VERIFY(w.find("continue"));
            QCOMPARE(w.find<QPushButton>("continue")->text(), u"New to Metro?");
            w.press("playNow");
            QTRY_VERIFY(w.find("turnTitle"));
            QCOMPARE(w.model().players()[1].computer, Level::Stop2);
            w.click(w.turn().legalSquares().first());
            QTRY_VERIFY(w.position().tilesLaid() == 2);
        }
        TestWindow w(home.path(), {}, TestWindow::StaysHome);
        QVERIFY(w.turn().canAct() && !w.find<HomePage>());
        w.choose("home");
        VERIFY_CONTAINS(w.find("continue")->accessibleDescription(), u"Your turn, tile 3")
        w.press("continue");
        QVERIFY(w.find("turnTitle"));
    }

    void noWayBackEndsInAGameThatNobodyStarted()
    {
        TestWindow w({}, {}, TestWindow::StaysHome);
        for (const char *page : {"games", "tutorial"}) {
            w.choose(page);
            QVERIFY(!w.find<HomePage>());
            w.key(Qt::Key_Escape);
            QVERIFY(w.find<HomePage>());
        }
        w.choose("games");
        w.choose("home");
        w.key(Qt::Key_Escape);
        QVERIFY(w.find<HomePage>());

        w.press("playNow");
        w.choose("home");
        w.key(Qt::Key_Escape);
        QVERIFY(!w.find<HomePage>());
    }

    void aLessonCallsItsPupilByNameAndIsOfferedOnlyUntilItIsDone()
    {
        TestWindow w({}, {}, TestWindow::StaysHome);
        const Person anna = w.addPerson(u"Anna"_s);
        QTRY_VERIFY(w.find("continue"));
        w.press("continue");
        const auto *lesson = w.find<TutorialPage>();
        QCOMPARE(lesson->findChild<BoardView *>()->turn().table().players()[0].name, anna.name);
        w.session().progress().noteExercise(anna.id, lesson->bookmark().value().item);
        w.choose("home");
        QTRY_VERIFY(!w.find("continue"));
    }

    void noStopIsLockedAndTheKeyboardReachesThem()
    {
        TestWindow w;
        w.choose("home");
        w.press("stop15");
        w.key(Qt::Key_Right);
        VERIFY_CONTAINS(w.text("opponent"), u"Isidore, the chief engineer")
        w.press("playNow");
        QCOMPARE(w.model().players()[1].computer, Level::Stop16);
        QVERIFY(SaveFormat::serialise(w.model().saved()).contains("\"version\": 2"));
    }

    void theOpponentFollowsTheRatingAndTheCommandAgrees()
    {
        TestWindow w;
        w.addPerson(u"Zoë"_s);
        w.choose("home");
        w.press("playNow");
        const Level first = w.model().players()[1].computer.value();
        QStringList arguments{u"rate"_s, u"--json"_s, u"--name=Zoë"_s};
        for (const char *file : {"1.metro", "2.metro"}) {
            w.finishAs(Level::Stop10);
            QCOMPARE(w.find<QPushButton>("nextButton")->text(),
                     u"Play "_s + Characters::name(w.member(u"Zoë"_s).rating.opponent));
            arguments << put(w.path(file), SaveFormat::serialise(w.model().saved()));
            w.press("nextButton");
        }
        const Rating rating = w.member(u"Zoë"_s).rating;
        QVERIFY(rating.opponent > first && rating.stars[stopNumber(first) - 1] > 0);
        QCOMPARE(w.model().saved().duel()->opponent, rating.opponent);

        const Run answer =
            run(metroProgram(), arguments << sourcePath("tests/saves/save-v1.metro"));
        VERIFY_CONTAINS(answer.errors, u"not finished")
        QCOMPARE(answer.output,
                 u"{\"games\":2,\"margin\":%1,\"opponent\":\"stop%2\",\"rating\":%3}\n"_s
                     .arg(rating.margin)
                     .arg(stopNumber(rating.opponent))
                     .arg(rating.elo));
    }

    void theLatestTwoUnfinishedGamesAreOfferedByName()
    {
        TestWindow w;
        const Person bo = w.addPerson(u"Bo"_s);
        const Person anna = w.addPerson(u"Anna"_s);
        w.start(gameOf({anna, bo}, 1, 4));
        const Game duel = duelOf(anna, 2, 6);
        w.start(duel);
        w.session().beginSeries(gameOf({anna, bo}, 3, 0).save.setup, 3, 70);
        w.playUntil();
        w.start(duelOf(bo, 4));
        w.choose("home");
        QTRY_VERIFY(w.find("continueOther"));
        QCOMPARE(w.find<QPushButton>("continue")->text(), u"Game 2 in a series of 3");
        QCOMPARE(w.find<QPushButton>("continueOther")->text(), u"Duel with Gaston");
        w.press("continue");
        QVERIFY(w.find("nextGame"));
        w.key(Qt::Key_Escape);
        w.press("continueOther");
        QCOMPARE(w.model().saved().id, duel.save.id);
    }

    void aLargeTableGoesByItsFirstPlayer()
    {
        TestWindow w;
        Setup setup = people(6);
        setup.players.front().name = u"Anna"_s;
        w.start({randomGame(setup, 1, 4), {}});
        w.choose("home");
        QCOMPARE(w.find<QPushButton>("continue")->text(), u"Anna and 5 others");
    }

    void aNewcomerIsPointedToTheFirstLessonAndAWinnerSeesTheirStars()
    {
        TestWindow w({}, {}, TestWindow::StaysHome);
        QTRY_VERIFY(w.find("continue"));
        w.press("continue");
        VERIFY_CONTAINS(w.allTexts().join(u' '), u"Lesson 1 of")
        w.start(wonDuelOf(w.addPerson(u"Anna"_s), 1));
        w.choose("home");
        QVERIFY(!w.find("continue"));
        QCOMPARE(w.find("person")->accessibleDescription(),
                 u"Provisional rating %1 · 3 stars"_s.arg(w.member(u"Anna"_s).rating.elo));
    }

    void aPersonsPageNamesTheirHabitAndShowsIt()
    {
        TestWindow w;
        w.start(duelOf(w.addPerson(u"Anna"_s), 1, 0));
        w.finishAs(Level::Stop1);
        w.choose("home");
        w.chooseFromPeopleMenu("myPage");
        QTRY_VERIFY_WITH_TIMEOUT(w.find("showHabit"), 120'000);
        VERIFY_CONTAINS(w.text("habit"), u"your weak spot")
        w.press("habitLesson");
        VERIFY_CONTAINS(w.allTexts().join(u' '), u"Position 1 of 3")
        w.key(Qt::Key_Escape);
        w.press("showHabit");
        QVERIFY(w.find<ReviewPage>());
    }

    void aNamesakeIsSomebodyNew()
    {
        TestWindow w;
        w.start(duelOf(w.addPerson(u"Anna"_s), 1, 0));
        w.finishAs(Level::Stop8);
        w.choose("home");
        w.dialogs().expect([](QDialog &dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit *>(), u"Anna\r"_s);
        });
        w.chooseFromPeopleMenu("newPerson");
        QCOMPARE(w.find<QPushButton>("person")->text(), u"Anna (2)");
        VERIFY_CONTAINS(w.text("opponent"), u"first opponent")
    }

    void aCharacterCanTakeAnySeat()
    {
        TestWindow w;
        w.choose("home");
        w.dialogs().expect([](QDialog &dialog) {
            for (const QString &seat : {u"kind0"_s, u"kind1"_s})
                dialog.findChild<QComboBox *>(seat)->setCurrentIndex(4);
            dialog.accept();
        });
        w.press("setUp");
        VERIFY_CONTAINS(w.text("turnTitle"), u"Rose ")
        QCOMPARE(w.model().players()[0].computer, Level::Stop4);
    }

    void itFitsASmallScreenInEveryLanguage()
    {
        TestWindow w(randomGame(awkwardNames(), 1, 9));
        w.choose("home");
        w.resize(1024, 575);
        for (const char *language : {"fr", "nl", "en"}) {
            w.choose(language);
            for (const char *card : {"daily", "practice", ""}) {
                if (*card != '\0')
                    w.press(card);
                QCOMPARE(w.find<QScrollArea>()->verticalScrollBar()->maximum(), 0);
                QCOMPARE(w.find<QScrollArea>()->horizontalScrollBar()->maximum(), 0);
                w.choose("home");
            }
        }
    }
};

METRO_SUITE(HomeTest)

} // namespace metro::test

#include "home_test.moc"
