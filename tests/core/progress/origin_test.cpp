#include "core/progress/ways_to_play.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"

using namespace Qt::StringLiterals;

namespace metro::test {

/// What counts, for every origin and event.
class OriginTest : public QObject
{
    Q_OBJECT

    static WhatCounts countsAfter(const Origin &origin, Event event)
    {
        Events events;
        events.add(event, 0);
        return whatCounts(origin, events);
    }

private slots:
    void onlyLadderDuelsAreRatedAndOnlyFirstAttemptsEarnMedals()
    {
        const QDate day(2027, 3, 22);
        for (const Origin::Kind kind : allOrigins) {
            const WhatCounts counts = whatCounts({kind}, {});
            QCOMPARE(counts.rating, kind == Origin::Kind::Ladder ? Rated::Fully : Rated::Never);
            QCOMPARE(counts.medal, kind == Origin::Kind::Daily);
            QCOMPARE(counts.resultStands, kind == Origin::Kind::Ladder
                                              || kind == Origin::Kind::Daily
                                              || kind == Origin::Kind::Series);
            QCOMPARE(counts.record, kind != Origin::Kind::Job);
        }
        QVERIFY(!whatCounts(Origin::daily(day, true), {}).isAtStake());
    }

    void noEventLeavesAnythingAtStake()
    {
        for (const Event event : allEvents) {
            const WhatCounts duel = countsAfter(Origin::ladder(), event);
            QVERIFY(!duel.isAtStake() && duel.resultStands);
            QCOMPARE(duel.rating == Rated::AsHelped, event <= Event::OtherHelp);
            QCOMPARE(duel.rating == Rated::Never, event == Event::Withdrawal);
            if (event <= Event::ChangedSeat)
                QVERIFY(!countsAfter(Origin::daily({2027, 3, 22}, false), event).medal);
        }
    }

    void resigningCostsNothingBeforeTheFifthOwnTile()
    {
        const Person anna{newId(), u"Anna"_s};
        for (const int tiles : {1, 8, 9, 59}) {
            Game game = duelOf(anna, 1, tiles);
            // An undo must not make it look earlier than it is.
            game.save.cursor = 0;
            game = game.resigned();
            game.settle();
            QCOMPARE(game.reward.has_value(), tiles > 8);
            QVERIFY(game.isFinished() && !game.results[0].won && game.results[1].won);
            QVERIFY(!game.reward || game.reward->duel.standing.lead < 0);
        }
    }

    void playAgainFollowsFromTheOriginAlone()
    {
        Member anna{{newId(), u"Anna"_s}};
        anna.rating.opponent = Level::Stop9;
        const Household household{{anna}, {}, {}, {}};
        const Game game = duelOf(anna.person, 1);
        const Game rematch = gameAfter(game, household);
        QCOMPARE(rematch.origin, Origin::ladder());
        QCOMPARE(rematch.save.setup.players[0].computer, Level::Stop3);
        QCOMPARE(gameAfter(game, {}).origin, Origin());
        QCOMPARE(returnMatch(game.save).origin, Origin());
    }
};

METRO_SUITE(OriginTest)

} // namespace metro::test

#include "origin_test.moc"
