#include "core/engine/match.h"
#include "tests/support/suite.h"

namespace metro::test {

class MatchTest : public QObject
{
    Q_OBJECT

private slots:
    void seatsRotateOverTheSameDeal()
    {
        std::vector<PlayedGame> games;
        playMatch({{randomPlacement, randomPlacement, randomPlacement}, {}, 4, 1, 1},
                  [&](const PlayedGame &game) {
                      games.push_back(game);
                      return true;
                  });
        QCOMPARE(games.size(), 4U);
        QVERIFY(games[0].deck == games[2].deck && games[0].deck != games[3].deck);
        QCOMPARE(QList({games[0].entrants[0], games[1].entrants[0], games[2].entrants[0]}),
                 QList({0, 1, 2}));
    }

    void resultsAddUpAndIgnoreThreads()
    {
        MatchPlan plan{{chooserOf(Level::Beginner), randomPlacement}, {}, 101, 3, 1};
        const auto alone = playMatch(plan);
        plan.threads = 4;
        const auto together = playMatch(plan);
        QCOMPARE(alone[0].wins + alone[1].wins, 101.0);
        QCOMPARE(alone[0].wins, together[0].wins);
        QCOMPARE(alone[1].score.mean, together[1].score.mean);
        QVERIFY(alone[0].winRate.margin > 0.04 && alone[0].winRate.margin < 0.12);
    }

    void eachLevelBeatsTheOneBelow()
    {
        MoveChooser below = randomPlacement;
        for (const Level level : {Level::Beginner, Level::Casual, Level::Skilled}) {
            QVERIFY(playMatch({{chooserOf(level), below}, {}, 60, 1, 2})[0].winRate.mean > 0.6);
            below = chooserOf(level);
        }
    }
};
METRO_SUITE(MatchTest)

} // namespace metro::test

#include "match_test.moc"
