#include "core/progress/standings.h"
#include "core/progress/ways_to_play.h"
#include "core/storage/collection.h"
#include "core/storage/library/games.h"
#include "core/storage/library/series.h"
#include "core/storage/save_format.h"
#include "core/text/game_text.h"
#include "core/text/narrator.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_library.h"
#include "tests/support/test_window.h"
#include "ui/album/album_page.h"
#include "ui/daily/medal_calendar.h"
#include "ui/home/home_page.h"
#include "ui/series/series_page.h"
#include "ui/study/review_page.h"

using namespace Qt::StringLiterals;

namespace metro::test {

/// What counts, and that a game has one result, in the real window.
class ResultsTest : public QObject
{
    Q_OBJECT

    const QDate m_monday{2027, 3, 22};

    /// Takes the last ten moves back, and ends another way.
    static void endDifferently(TestWindow &w)
    {
        const QObject playing;
        w.session().computers().holdFor(playing);
        w.model().goTo(w.model().cursor() - 10);
        while (!w.model().isOver())
            w.model().play(w.model().view(w.position().turn()).legalMoves().back());
        w.settle();
    }

    void beginDaily(TestWindow &w, QDate day) const
    {
        w.session().progress().setClock([this] { return m_monday; });
        w.start(dailyGame(w.session().people().current(), day));
        w.playUntil(2 * w.position().playerCount());
    }

private slots:
    void theSameDealAgainTakesNoStarAway()
    {
        TestWindow w;
        w.start(wonDuelOf(w.addPerson(u"Anna"_s), 1));
        VERIFY_CONTAINS(w.text("reward"), u"Three stars")
        const Rating before = w.member(u"Anna"_s).rating;
        w.press("sameDealButton");
        QCOMPARE(w.model().origin(), Origin());
        for (const int tiles : {2, tileCount}) {
            w.playUntil(tiles);
            w.choose("home");
            QVERIFY(w.find<LadderView>()->rating() == before);
        }
    }

    void aSeriesGameHasOneResultAndAnotherEndingIsACopy()
    {
        const QTemporaryDir home;
        std::vector<SeatResult> results;
        {
            TestWindow w(home.path());
            w.session().beginSeries(
                gameOf({w.addPerson(u"Anna"_s), w.addPerson(u"Bo"_s)}, 1, 0).save.setup, 3, 70);
            w.playUntil();
            results = resultsAt(w.position());
            endDifferently(w);
            QVERIFY(resultsAt(w.position()) != results);
            VERIFY_CONTAINS(w.text("note"), u"free copy")
            VERIFY_CONTAINS(w.text("gameCaption"), u"Free game")
        }
        TestWindow w(home.path());
        endDifferently(w);
        w.choose("series");
        for (const Standings::Entrant &entrant :
             Standings::of(w.find<SeriesPage>()->series()).entrants)
            QCOMPARE(entrant.figure, results[entrant.player.name == u"Anna" ? 0 : 1].score);
        w.choose("games");
        const GameListModel &games = w.find<GamesCard>()->games();
        QTRY_VERIFY(games.rowCount() == 2 && games.gameAt(1));
        VERIFY_CONTAINS(games.index(0).data(Qt::AccessibleTextRole).toString(),
                        u"Anna: %1"_s.arg(results[0].score))
        QCOMPARE(games.gameAt(1)->origin, Origin());
        w.start(*games.gameAt(0));
        QVERIFY(resultsAt(w.position()) == results);
    }

    void theSameMoveAfterTheEndIsOnlyARedo()
    {
        TestWindow w;
        const Game duel = duelOf(w.addPerson(u"Anna"_s), 1);
        w.start(duel);
        w.choose("undo");
        w.playByMouse(duel.save.moves[w.model().cursor()]);
        QVERIFY(w.games().size() == 1 && w.model().origin() == duel.origin
                && w.model().events() == Events());
    }

    void aSeriesGameIsOnOneTableAndAnEndedSeriesStaysEnded()
    {
        TestWindow one;
        one.session().beginSeries(people(2), 3, 70);
        one.playUntil();
        one.press("nextButton");
        one.press("nextGame");
        one.playUntil(10);
        one.dialogs().stop();

        TestWindow other(one.home());
        other.choose("series");
        other.dialogs().press(u"Open a Copy"_s);
        other.press("nextGame");
        VERIFY_CONTAINS(other.dialogs().messages().last(), u"another window")
        other.playUntil();
        other.choose("series");
        QCOMPARE(other.find<SeriesPage>()->series().finishedGames(), 1);
        other.dialogs().confirm();
        other.press("stopSeries");

        one.playUntil();
        other.settle();
        QCOMPARE(one.model().origin(), Origin());
        QVERIFY(other.find<SeriesPage>()->series().isOver());
        QCOMPARE(other.find<SeriesPage>()->series().finishedGames(), 1);
    }

    void aDeletedSeriesLeavesACopyThatBlocksNoBackup()
    {
        TestWindow w;
        w.session().beginSeries(people(2), 3, 70);
        w.playUntil();
        w.library().backUp(w.path("a.metrobackup"));
        w.press("nextButton");
        w.press("nextGame");
        w.playUntil(4);
        w.library().write(
            [id = w.games().front().save.id](Database &db) { library::deleteGame(db, id); });
        w.settle();
        QVERIFY(w.games().empty());
        w.playUntil(5);
        w.library().restore(w.path("a.metrobackup"));
        w.start(w.library().ask(library::latestOpenSeries).value().nextGame());
        w.playUntil();
        QCOMPARE(w.session().document().series().value().finishedGames(), 2);
    }

    void aDeletedFirstAttemptIsSpentAndSaysSo()
    {
        TestWindow w;
        beginDaily(w, m_monday);
        w.playUntil(4);
        w.start(freeGame(people(2)));
        w.choose("games");
        QTRY_VERIFY(w.find("resumeGame")->isEnabled());
        w.dialogs().confirm();
        w.press("deleteGame");
        VERIFY_CONTAINS(w.dialogs().messages().last(), u"Another try earns no medal.")
        QVERIFY(!w.session().people().current().achievements.attemptOn(m_monday)->isOpen());
    }

    void damageUnderTheWindowLosesNeitherThePersonNorTheDuel()
    {
        TestWindow w;
        w.start(duelOf(w.addPerson(u"Anna"_s), 1, 10));
        put(w.path("data/library.sqlite"), QByteArray(8192, 'x'));
        w.settle();
        w.playUntil();
        QCOMPARE(w.member(u"Anna"_s).rating.games, 1);
    }

    void aDuelKeepsItsLockWhenTheFolderIsDeleted()
    {
        SKIP_WITHOUT_LINUX("deleting an open file");
        TestWindow w;
        const Game duel = duelOf(w.addPerson(u"Anna"_s), 1, 10);
        w.start(duel);
        QVERIFY(QDir(w.path("data")).removeRecursively());
        w.playUntil(12);
        w.dialogs().stop();
        TestWindow other(w.home());
        QVERIFY(!other.session().play(duel));
    }

    void aCopiedDataFolderChangesNothing()
    {
        TestWindow w;
        const Person anna = w.addPerson(u"Anna"_s);
        for (const Game &game : {wonDuelOf(anna, 1), duelOf(anna, 2), duelOf(anna, 3, 20)})
            w.start(game);
        const QTemporaryDir elsewhere;
        copyFolder(w.home(), elsewhere.path());
        TestWindow moved(elsewhere.path());
        QVERIFY(moved.library().household().members == w.library().household().members);
        QVERIFY(moved.games() == w.games() && moved.model().saved() == w.model().saved());
    }

    void aFriendsSaveEarnsNothingAndMakesNobody()
    {
        TestWindow w;
        w.addPerson({});
        SavedGame friends = wonDuelOf({}, 1).save;
        friends.moves.resize(friends.cursor -= 2);
        w.window().openFile(put(w.path("friend.metro"), SaveFormat::serialise(friends)));
        w.playUntil();
        QCOMPARE(w.games().at(0).origin.kind, Origin::Kind::File);
        QCOMPARE(w.session().people().all().size(), 1U);
        QVERIFY(w.session().people().current().rating.games == 0 && !w.find("ratingChange"));
        VERIFY_CONTAINS(w.text("reward"), u"for fun")
    }

    void everyHelpAsksFirstWhereSomethingIsAtStake_data()
    {
        QTest::addColumn<QByteArray>("action");
        QTest::addColumn<int>("event");
        QTest::newRow("hint") << "hint"_ba << static_cast<int>(Event::Hint);
        QTest::newRow("undo") << "undo"_ba << static_cast<int>(Event::TakeBack);
        QTest::newRow("review") << "review"_ba << static_cast<int>(Event::Review);
    }

    void everyHelpAsksFirstWhereSomethingIsAtStake()
    {
        QFETCH(const QByteArray, action);
        QFETCH(const int, event);
        TestWindow w;
        w.addPerson(u"Anna"_s);
        beginDaily(w, m_monday);
        const SavedGame before = w.model().saved();
        w.dialogs().cancel();
        w.choose(action);
        VERIFY_CONTAINS(w.dialogs().messages().last(), u"earns no medal")
        QVERIFY(w.model().saved() == before && !w.find<ReviewPage>() && !w.turn().advice());

        w.dialogs().confirm();
        w.choose(action);
        QCOMPARE(w.games().at(0).save.events.of(static_cast<Event>(event)), SeatSet(0b1));
        // Nothing is at stake any more, so nothing asks again.
        w.key(Qt::Key_Escape);
        w.choose("undo");
        w.playUntil();
        QVERIFY(w.member(u"Anna"_s).achievements.attemptOn(m_monday)->helped);
    }

    void theCoachAndTheForecastAskAtTheStart()
    {
        TestWindow w;
        const Person anna = w.addPerson(u"Anna"_s);
        w.set("options/forecast");
        w.session().people().edit(anna.id, [](Person &person) { person.hasCoach = true; });
        w.dialogs().cancel();
        w.dialogs().cancel();
        w.start(duelOf(anna, 1, 0));
        QTRY_VERIFY(w.dialogs().isDone());
        w.playUntil();
        QVERIFY(w.games().at(0).counts().rating == Rated::Fully);

        w.dialogs().cancel();
        w.dialogs().press(u"Show the Forecast"_s);
        w.start(duelOf(anna, 2, 2));
        QTRY_VERIFY(w.board().boardScene().showsForecast());
        QVERIFY(w.model().events().has(Event::Forecast) && !w.model().events().has(Event::Coach));
    }

    void reopeningAnEarlierSaveIsATakeBack()
    {
        TestWindow w;
        w.addPerson(u"Anna"_s);
        beginDaily(w, m_monday);
        w.session().document().saveAs(w.path("daily.metro"));
        w.playUntil(10);
        w.dialogs().press(u"At the Latest Move"_s);
        w.window().openFile(w.path("daily.metro"));
        QVERIFY(w.position().tilesLaid() == 10 && w.model().counts().medal);

        w.dialogs().press(u"Where It Was Saved"_s);
        w.dialogs().press(u"Take the Move Back"_s);
        w.window().openFile(w.path("daily.metro"));
        QCOMPARE(w.position().tilesLaid(), 4);
        QVERIFY(w.games().size() == 1 && w.games()[0].save.events.has(Event::TakeBack));
    }

    void theRatingMovesOnlyOnAnEndingThatShowsIt()
    {
        TestWindow w;
        const Person anna = w.addPerson(u"Anna"_s);
        for (const int daysAgo : {0, 7}) {
            beginDaily(w, m_monday.addDays(-daysAgo));
            w.playUntil();
        }
        w.start(duelOf(anna, 1, 50));
        w.choose("home");
        QCOMPARE(w.member(u"Anna"_s).rating.games, 0);
        w.press("continue");
        w.playUntil();
        QCOMPARE(w.text("ratingChange"),
                 QString::number(std::max(w.member(u"Anna"_s).rating.elo, 0)));
    }

    void playAgainIsTheSameAfterARestart()
    {
        const QTemporaryDir home;
        QString ending;
        {
            TestWindow w(home.path());
            w.start(wonDuelOf(w.addPerson(u"Anna"_s), 1));
            ending = w.text("reward") + w.text("ratingChange");
        }
        TestWindow w(home.path());
        QCOMPARE(w.text("reward") + w.text("ratingChange"), ending);
        w.press("nextButton");
        QCOMPARE(w.model().origin(), Origin::ladder());
        const Level opponent = w.model().saved().duel().value().opponent;
        QVERIFY(opponent == w.member(u"Anna"_s).rating.opponent && opponent > Level::Stop3);
    }

    void aDuelIsResignedAtItsTable()
    {
        TestWindow w;
        QVERIFY(!w.action("resign").isEnabled());
        w.start(duelOf(w.addPerson(u"Anna"_s), 1, 20));
        w.dialogs().confirm();
        w.choose("resign");
        const QString rating = QString::number(std::max(w.member(u"Anna"_s).rating.elo, 0));
        VERIFY_CONTAINS(w.dialogs().messages().last(), u"your first rating will be "_s + rating)
        QCOMPARE(w.text("ratingChange"), rating);
        QCOMPARE(w.text("resultTitle"), u"You have resigned");
        QVERIFY(!w.turn().canAct() && !w.action("resign").isEnabled());

        const Game resigned = w.games().at(0);
        endDifferently(w);
        QVERIFY(w.games().size() == 2 && w.games()[0].results == resigned.results
                && w.games()[0].reward == resigned.reward);
    }

    void anotherDuelWaitsUntilTheOpenOneIsResigned()
    {
        TestWindow w;
        const Game open = duelOf(w.addPerson(u"Anna"_s), 1, 6);
        w.start(open);
        w.start({randomGame(people(2), 1, 0)});
        for (const QString &answer : {u"Continue It"_s, u"Resign It"_s}) {
            w.choose("home");
            w.dialogs().press(answer);
            w.press("playNow");
            VERIFY_CONTAINS(w.dialogs().messages().last(), u"costs nothing")
            QCOMPARE(w.model().saved().id == open.save.id, answer.startsWith(u'C'));
        }
        const Member anna = w.member(u"Anna"_s);
        QVERIFY(anna.openDuel.isEmpty() && anna.rating.games == 0 && w.games().at(0).isFinished());
        QCOMPARE(w.model().origin().kind, Origin::Kind::Ladder);
    }

    void aPuzzlesHintsAreRemembered()
    {
        const QTemporaryDir home;
        const Puzzle &first = Collection::puzzles().front();
        const auto openPuzzle = [](TestWindow &w) {
            w.openPuzzles();
            w.press("solveNext");
        };
        {
            TestWindow w(home.path());
            openPuzzle(w);
            w.press("puzzleHint");
        }
        TestWindow w(home.path());
        QCOMPARE(w.session().people().current().achievements.solved(first.id()), std::nullopt);
        openPuzzle(w);
        for (const Move &move : first.bestSequel({}))
            w.click(move.square);
        QCOMPARE(w.session().people().current().achievements.solved(first.id()), Solved::WithHints);
    }

    void aClockTenYearsAheadUnlocksNoDay()
    {
        TestWindow w;
        w.addPerson(u"Anna"_s);
        beginDaily(w, m_monday.addYears(10));
        w.playUntil();
        w.choose("home");
        w.press("daily");
        QCOMPARE(w.find<MedalCalendar>()->maximumDate(), m_monday);
        QVERIFY(!w.find("laterMonth")->isEnabled());
    }
};

METRO_SUITE(ResultsTest)

} // namespace metro::test

#include "results_test.moc"
