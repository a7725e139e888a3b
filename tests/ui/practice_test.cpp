#include "core/analysis/review.h"
#include "core/storage/library/backup.h"
#include "core/storage/library/games.h"
#include "core/storage/library/mistakes.h"
#include "core/storage/library/people.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/support/test_window.h"
#include "ui/study/mistake_page.h"

using namespace Qt::StringLiterals;

namespace metro::test {

class PracticeTest : public QObject
{
    Q_OBJECT

    static Practice practiceIn(TestLibrary &home, const Person &person, QDate day)
    {
        return home.read([&](Database &db) { return library::practiceOf(db, person.id, day); });
    }

    /// A finished game on the first day, whose first @p count moves of seat 0 count as mistakes.
    Game addMistakes(TestLibrary &home, const Person &person, std::uint64_t seed, int count) const
    {
        Game game = duelOf(person, seed);
        game.date = m_first;
        game = home.keep(game);
        std::vector<int> moves;
        for (int move = 0;
             const Decision &decision : decisionsOf(game.save.initialState(), game.save.moves)) {
            if (decision.view.position.turn() == 0 && std::ssize(moves) < count)
                moves.push_back(move);
            ++move;
        }
        home.write([&](Database &db) { library::storeMistakes(db, game.save, moves); });
        return game;
    }

    static void moveClock(TestWindow &w, QDate day)
    {
        w.session().progress().setClock([day] { return day; });
        w.session().progress().checkDate();
        w.settle();
    }

    /// Goes through all that are due. Returns what was said of the last.
    static QString practise(TestWindow &w, bool missesFirst)
    {
        w.press("goOn");
        QString said;
        while (const MistakePage *page = w.find<MistakePage>()) {
            const Move played = page->mistake().played();
            if (missesFirst) {
                w.playByMouse(played);
                if (!QTest::qWaitFor([&] { return w.find("giveUp") != nullptr; }, 120'000))
                    return {};
            }
            w.playByMouse(verdictOn({w.board().turn().knowledge(), played}).best.move);
            if (!QTest::qWaitFor([&] { return w.find("next") != nullptr; }, 120'000))
                return {};
            said = w.text("feedback");
            w.press("next");
        }
        w.settle();
        return said;
    }

    const QDate m_first{2027, 2, 26};

private slots:
    void aMistakeReturnsFourTimesAndAMissStartsItAgain()
    {
        TestWindow w;
        moveClock(w, m_first);
        w.start(duelOf(w.addPerson(u"Anna"_s), 1, 0));
        w.finishAs(Level::Stop1);
        w.choose("home");
        w.press("practice");
        QTRY_VERIFY_WITH_TIMEOUT(w.text("due").contains(u"3 mistakes from your games will"),
                                 120'000);

        VERIFY_CONTAINS(w.text("due"), u"practice is tomorrow")
        QDate day = m_first.addDays(1);
        moveClock(w, day);
        VERIFY_CONTAINS(w.text("due"), u"3 mistakes from your games to put right")
        VERIFY_CONTAINS(practise(w, false), u"comes back in 3 days")
        moveClock(w, day = day.addDays(3));
        VERIFY_CONTAINS(practise(w, true), u"comes back tomorrow")

        QString said;
        for (const int days : {1, 3, 7, 21}) {
            moveClock(w, day.addDays(days - 1));
            VERIFY_CONTAINS(w.text("due"), u"practice is tomorrow")
            moveClock(w, day = day.addDays(days));
            said = practise(w, false);
            VERIFY_CONTAINS(said, u"Well done! ")
            // The reason follows the praise, before anything is said of the next return.
            QVERIFY2(said.section(u'\n', 0, 0).endsWith(u'.'), qPrintable(said));
        }
        VERIFY_CONTAINS(said, u"will not come back")
        VERIFY_CONTAINS(said, u"You found 3 of 3 at the first try.")
        moveClock(w, day.addDays(100));
        VERIFY_CONTAINS(w.text("due"), u"You have learnt 3")
        QCOMPARE(w.find<QPushButton>("goOn")->text(), u"Begin");
    }

    void theHomeScreenSaysWhatIsDueAndTheLessonIsAClickAway()
    {
        const QTemporaryDir folder;
        {
            TestLibrary home(folder.path());
            addMistakes(home, home.add(u"Anna"_s), 1, 3);
        }
        TestWindow w(folder.path(), {}, TestWindow::StaysHome);
        moveClock(w, m_first.addDays(1));
        VERIFY_CONTAINS(w.find("practice")->accessibleDescription(), u"3 mistakes")
        w.addPerson(u"Bo"_s);
        w.settle();
        QVERIFY(!w.find("practice")->accessibleDescription().contains(u"3 mistakes"));

        w.start(duelOf(w.member(u"Bo"_s).person, 1, 0));
        w.finishAs(Level::Stop1);
        moveClock(w, m_first.addDays(2));
        w.choose("home");
        w.press("practice");
        QTRY_VERIFY_WITH_TIMEOUT(w.text("due").contains(u"put right"), 120'000);
        w.press("goOn");
        w.playByMouse(w.find<MistakePage>()->mistake().played());
        QTRY_VERIFY_WITH_TIMEOUT(w.find("giveUp"), 120'000);
        w.press("giveUp");
        w.press("giveUp");
        VERIFY_CONTAINS(w.allTexts().join(u' '), u"Position 1 of 3")
    }

    void fiveADayIsTheMostAndThoseUnderWayComeFirst()
    {
        TestLibrary home;
        const Person anna = home.add(u"Anna"_s);
        for (const int seed : {1, 2, 3, 4})
            addMistakes(home, anna, seed, 3);
        const QDate day = m_first.addDays(1);
        const Practice first = practiceIn(home, anna, day);
        QVERIFY(first.due.size() == 5 && first.waiting == 7);
        for (const Mistake &mistake : first.due) {
            // A second window's try on the same day changes nothing.
            for (const bool isSolved : {false, true})
                home.write(
                    [&](Database &db) { library::notePractice(db, mistake, isSolved, day); });
        }
        QVERIFY(practiceIn(home, anna, day).due.empty());
        addMistakes(home, anna, 5, 3);
        const Practice second = practiceIn(home, anna, day.addDays(1));
        QVERIFY(std::ranges::equal(second.due, first.due, {}, &Mistake::game, &Mistake::game));
        // A clock that was years ahead locks nothing away.
        QCOMPARE(practiceIn(home, anna, day.addYears(-3)).due.size(), 5U);
    }

    void mistakesFollowABackupAMergeAndTheirGame()
    {
        TestLibrary home;
        const Person anna = home.add(u"Anna"_s);
        const Game game = addMistakes(home, anna, 1, 2);
        const QDate day = m_first.addDays(1);
        const Mistake solved = practiceIn(home, anna, day).due.at(0);
        home.write([&](Database &db) { library::notePractice(db, solved, true, day); });
        home.file().use([&](Database &db) { Backup::write(db, home.path("backup")); });

        TestLibrary other;
        const Person annie = other.add(u"Annie"_s);
        other.file().use([&](Database &db) { Backup::restore(db, home.path("backup")); });
        other.write([&](Database &db) { library::mergePeople(db, anna.id, annie.id); });
        const Practice restored = practiceIn(other, annie, day);
        QVERIFY(restored.due.size() == 1 && restored.nextDay == day.addDays(3));
        QVERIFY(other.read(library::unexaminedGames).isEmpty());
        other.write([&](Database &db) { library::deleteGame(db, game.save.id); });
        QCOMPARE(practiceIn(other, annie, day).waiting, 0);
    }

    void aLessonIsTickedAndComesBackAfterAQuit()
    {
        const QTemporaryDir home;
        {
            TestWindow w(home.path(), {}, TestWindow::StaysHome);
            w.press("practice");
            w.press("rules6");
            w.press("draw");
            w.click(w.board().turn().legalSquares().first());
            w.press("next");
        }
        TestWindow w(home.path(), {}, TestWindow::StaysHome);
        VERIFY_CONTAINS(w.allTexts().join(u' '), u"Lesson 7 of 7")
        w.key(Qt::Key_Escape);
        QCOMPARE(w.find("rules6")->accessibleDescription(), u"Done");
        VERIFY_CONTAINS(w.text("due"), u"Next: “No short lines”")
    }
};
METRO_SUITE(PracticeTest)

} // namespace metro::test

#include "practice_test.moc"
