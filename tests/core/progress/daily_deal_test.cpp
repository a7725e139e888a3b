#include "core/engine/computer.h"
#include "core/model/game_model.h"
#include "core/model/journal.h"
#include "core/progress/daily_deal.h"
#include "core/storage/diary_format.h"
#include "core/text/plain_text.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QCryptographicHash>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTimeZone>

using namespace Qt::StringLiterals;

namespace metro::test {

class DailyDealTest : public QObject
{
    Q_OBJECT

    const QDate m_monday{2027, 3, 22};
    const QString m_anna = u"Anna"_s;

    static QString fingerprintOf(QDate date)
    {
        const SavedGame game = DailyDeal::on(date);
        const Rules &rules = game.setup.rules;
        QStringList words{rules.rotation ? u"rotation"_s : u"upright"_s,
                          QString::number(rules.handSize), toQString(keyOf(rules.shortLines))};
        for (const Player &player : game.setup.players)
            words << (player.computer ? toQString(keyOf(*player.computer)) : u"person"_s);
        for (const Tile tile : game.deck)
            words << toQString(tile.code());
        return words.join(u' ');
    }

    static void playOn(GameModel &model, int tiles = tileCount)
    {
        for (Random random(model.cursor()); tiles > 0 && !model.position().isOver(); --tiles)
            model.play(randomPlacement(model.view(model.position().turn()), random));
    }

    SavedGame annasDeal(QDate date) const { return DailyDeal(date, {m_anna, {}}).nextGame(); }

private slots:
    /// A promise to everybody who compares results. If this fails, mend the code.
    void aDateGivesTheSameGameForEver()
    {
        QCOMPARE(fingerprintOf({2026, 12, 25}).left(60),
                 u"upright 3 lastResort person stop8 aacb aaaa cccc bbbb bcbc a");
        QCryptographicHash century(QCryptographicHash::Sha256);
        for (QDate date(2000, 1, 1); date.year() < 2100; date = date.addDays(341))
            century.addData(fingerprintOf(date).toLatin1());
        QCOMPARE(century.result().toHex().left(32), "cd71a9200e0b0f6014f0e462e8038c43");
    }

    void theTableChangesThroughTheWeek()
    {
        QSet<int> sizes;
        for (int day = 0; day < 7; ++day) {
            const SavedGame one = DailyDeal::on(m_monday.addDays(day));
            const SavedGame next = DailyDeal::on(m_monday.addDays(day + 1));
            QVERIFY(one.playerCount() != next.playerCount() && one.deck != next.deck);
            sizes << one.playerCount();
        }
        QCOMPARE(sizes.size(), 5);
    }

    void goalsRiseAndDoNotDependOnTheThreads()
    {
        const MedalGoals goals = DailyDeal::goalsOn(m_monday);
        QVERIFY(goals[0] < goals[1] && goals[1] < goals[2]);
        QCOMPARE(DailyDeal::goalsOn(m_monday, {2}), goals);
    }

    void aBorrowedIdMakesNoDailyDeal()
    {
        SavedGame game = annasDeal(m_monday);
        QCOMPARE(DailyDeal::dateOf(game), m_monday);
        QVERIFY(DailyDeal::isUnaided(game, m_monday));
        game.setup.players[1].computer = Level::Stop1;
        QVERIFY(!DailyDeal::isUnaided(game, m_monday));
        game.deck = shuffledDeck(1);
        QVERIFY(!DailyDeal::dateOf(game));
    }

    void theFirstAttemptCountsEvenAfterQuitting()
    {
        const QTemporaryDir folder;
        GameModel model;
        SavedGame first;
        {
            const Journal journal(model, folder.path());
            // A deal that is only looked at is no attempt.
            model.load(annasDeal(m_monday));
            model.load(annasDeal(m_monday));
            playOn(model, 5);
            first = model.saved();
        }
        Journal journal(model, folder.path());
        const auto attempt = [&] { return *journal.diaries().of(m_anna).attemptOn(m_monday); };
        model.load(annasDeal(m_monday));
        playOn(model);
        QVERIFY(!journal.sitting()->counts && attempt().completed && !attempt().lead);

        model.load(first);
        playOn(model);
        const int lead = model.position().score(0) - model.position().score(1);
        QVERIFY(attempt().lead == lead && !attempt().helped);
        model.goTo(20);
        playOn(model);
        QVERIFY(attempt().lead == lead && !attempt().helped);
    }

    void noClockLosesAStreakOrCountsADayTwice()
    {
        const QTemporaryDir folder;
        GameModel model;
        Journal journal(model, folder.path());
        const QTimeZone paris("Europe/Paris");
        QDateTime now;
        journal.setClock([&now] { return now.date(); });
        const auto playToday = [&] {
            model.load(annasDeal(journal.today()));
            playOn(model);
        };
        const auto streak = [&] { return journal.diaries().of(m_anna).streak(journal.today()); };

        // 28 March has 23 hours there, and each deal ends after midnight.
        for (int day = 0; day < 3; ++day) {
            now = {QDate(2027, 3, 27 + day), {23, 59}, paris};
            model.load(annasDeal(journal.today()));
            now = now.addSecs(120);
            playOn(model);
            QCOMPARE(streak(), day + 1);
        }
        for (const int days : {-2, -400}) {
            now = now.addDays(days);
            QCOMPARE(streak(), 3);
        }
        now = QDateTime({2027, 3, 30}, {1, 0}, paris).toOffsetFromUtc(-8 * 3600);
        playToday();
        QCOMPARE(streak(), 3);

        // 31 October has 25 hours: a whole day later it is still the same deal.
        now = {QDate(2027, 10, 31), {0, 30}, paris};
        QCOMPARE(streak(), 0);
        playToday();
        now = now.addSecs(24 * 3600);
        playToday();
        QCOMPARE(streak(), 1);

        // Yesterday can be caught up. An older day is played for its medal alone.
        for (const int day : {30, 29}) {
            model.load(annasDeal({2027, 10, day}));
            playOn(model);
            QCOMPARE(streak(), 2);
        }
    }

    void theSampleOfVersionOneOpensWhole()
    {
        const Format<Diaries> format = diaryFormat::diaries();
        Diaries all = format.parse(contentsOf(sourcePath("tests/saves/diaries-v1.json")));
        const QDate day(2026, 12, 24);
        QCOMPARE(*all.of(m_anna).attemptOn(day),
                 Attempt({u"daily-2026-12-24-a"_s, false, 12, false, true}));
        QCOMPARE(all.medalOf(m_anna, day), Medal::Silver);
        QCOMPARE(all.medalOf(u"Bo"_s, day), std::nullopt);
        QCOMPARE(all.of(m_anna).solved(u"endgame-001"_s), Solved::WithHints);
        QCOMPARE(format.parse(format.serialise(all)), all);
        all.erase(m_anna);
        QVERIFY(all.of(m_anna) == Diary() && all.goals.size() == 1);
    }

    void whatCannotBeWrittenIsKeptAndANewerFileIsLeftAlone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"diaries.json"_s);
        GameModel model;
        Journal journal(model, folder.path());
        Journal other(model, folder.path());
        other.noteSolved(u"Bo"_s, u"build-002"_s, Solved::Alone);
        {
            Stored held(path, diaryFormat::diaries());
            held.lock();
            journal.noteSolved(m_anna, u"build-001"_s, Solved::Alone);
            QVERIFY(!journal.trouble().isEmpty() && journal.diaries().people.contains(m_anna));
        }
        QTRY_VERIFY(journal.trouble().isEmpty());
        other.noteSolved(m_anna, u"build-001"_s, Solved::WithHints);
        QCOMPARE(other.diaries().of(m_anna).solved(u"build-001"_s), Solved::Alone);
        QCOMPARE(journal.diaries(), other.diaries());

        const QByteArray newer = "{\"version\": 2}";
        put(path, newer);
        journal.erase(m_anna);
        VERIFY_CONTAINS(journal.trouble(), u"newer")
        QCOMPARE(contentsOf(path), newer);

        put(path, "{\"version\": 1, \"people\": [], \"goals\": [{\"date\": \"soon\"}]}");
        const QSignalSpy reports(&other, &Journal::reported);
        other.reload();
        QVERIFY(reports.size() == 1 && !QFile::exists(path));
    }
};
METRO_SUITE(DailyDealTest)

} // namespace metro::test

#include "daily_deal_test.moc"
