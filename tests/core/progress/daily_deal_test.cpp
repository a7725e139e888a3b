#include "core/engine/computer.h"
#include "core/game/plain_text.h"
#include "core/progress/daily_deal.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include "core/progress/ways_to_play.h"
#include "tests/support/test_library.h"
#include <QCryptographicHash>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace metro::test {

class DailyDealTest : public QObject
{
    Q_OBJECT

    const QDate m_monday{2027, 3, 22};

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

    void noClockLosesAStreakOrCountsADayTwice()
    {
        TestLibrary home;
        const Person anna = home.add(u"Anna"_s);
        QDate today;
        const auto play = [&](QDate day) {
            Game game = playedOn(dailyGame(home.member(anna.id), day));
            game.date = today;
            home.keep(game);
        };
        const auto streak = [&] { return home.member(anna.id).achievements.streak(today); };

        // Each deal ends after midnight.
        for (int day = 0; day < 3; ++day) {
            today = {2027, 3, 28 + day};
            play(today.addDays(-1));
            QCOMPARE(streak(), day + 1);
        }
        // The clock is set back, and then shows a day that has been played.
        for (const int days : {-2, -400}) {
            today = today.addDays(days);
            QCOMPARE(streak(), 3);
        }
        play(today = {2027, 3, 29});
        QCOMPARE(streak(), 3);

        today = {2027, 10, 31};
        QCOMPARE(streak(), 0);
        play(today);
        play(today);
        QCOMPARE(streak(), 1);

        // Yesterday can be caught up. An older day is played for its medal alone.
        for (const int day : {30, 29}) {
            play({2027, 10, day});
            QCOMPARE(streak(), 2);
        }
    }
};
METRO_SUITE(DailyDealTest)

} // namespace metro::test

#include "daily_deal_test.moc"
