#include "core/engine/ladder.h"
#include "core/engine/match.h"
#include "core/progress/rating.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace metro::test {

class RatingTest : public QObject
{
    Q_OBJECT

    using Games = std::vector<RatedGame>;

    static RatedGame duel(Level opponent, double lead, int tilesLeft = 0)
    {
        return {opponent, {lead, std::nullopt, tilesLeft}};
    }
    /// The rating of an even match for stop 8, who then plays @p more.
    static Rating settledAnd(const Games &more = {})
    {
        Games games(20, duel(Level::Stop8, 0));
        games.insert(games.end(), more.begin(), more.end());
        return ratingOf(games);
    }

private slots:
    void aNewcomerStartsGentlyAndUnknown()
    {
        const Rating rating = ratingOf({});
        QCOMPARE(rating.games, 0);
        QCOMPARE(rating.opponent, Level::Stop2);
        QVERIFY(rating.margin > 1000);
    }

    void evenGamesSettleOnTheOpponentsElo()
    {
        for (const Level level : {Level::Stop1, Level::Skilled, Level::Stop16}) {
            const Rating rating = ratingOf(Games(30, duel(level, 0)));
            QVERIFY(std::abs(rating.elo - eloOf(level)) < 20);
            QVERIFY(rating.margin > 50 && rating.margin < 250);
            QVERIFY(rating.opponent == level || stopNumber(level) == 0);
            QCOMPARE(rating.games, 30);
            QCOMPARE(rating.history.size(), 30U);
            QCOMPARE(rating.history.back().elo, rating.elo);
        }
    }

    void marginsCountAndLuckDoesNot()
    {
        RatedGame lucky = duel(Level::Stop8, 40);
        QVERIFY(settledAnd({lucky}).elo > settledAnd({duel(Level::Stop8, 10)}).elo);
        lucky.standing.luck = 40;
        QVERIFY(std::abs(settledAnd({lucky}).elo - settledAnd().elo) <= 1);
    }

    void starsGoToTheBestFairWin()
    {
        const Rating rating =
            ratingOf(Games{duel(Level::Stop1, 1), duel(Level::Stop2, 25), duel(Level::Stop2, 3),
                           duel(Level::Stop3, 0), duel(Level::Stop4, -40), duel(Level::Master, 40),
                           duel(Level::Stop16, 10)});
        QCOMPARE(rating.stars, (std::array{1, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2}));
    }

    void anUnfairWinEarnsNothingButALossStaysALoss()
    {
        for (const Rated rated : {Rated::AsHelped, Rated::OnlyAsLoss}) {
            const auto ratingAfter = [&](Level opponent, double lead) {
                RatedGame game = duel(opponent, lead);
                game.rated = rated;
                return settledAnd({game});
            };
            const Rating won = ratingAfter(Level::Stop8, 50);
            QCOMPARE(won.elo, settledAnd().elo);
            QCOMPARE(won.games, 20);
            QCOMPARE(won.stars, settledAnd().stars);
            QVERIFY(!won.history.back().counted);

            const Rating lost = ratingAfter(Level::Stop8, -30);
            QCOMPARE(lost.elo, settledAnd({duel(Level::Stop8, -30)}).elo);
            QCOMPARE(lost.games, 21);
            QCOMPARE(ratingAfter(Level::Stop16, -1).elo, settledAnd().elo);
        }
    }

    void helpedGamesSteerTheOpponentAlone()
    {
        RatedGame helped = duel(Level::Stop9, 2);
        helped.rated = Rated::AsHelped;
        Games games(8, helped);
        QCOMPARE(ratingOf(games).opponent, Level::Stop9);
        QCOMPARE(ratingOf(games).elo, ratingOf({}).elo);

        games.insert(games.end(), 4, duel(Level::Stop4, 0));
        QVERIFY(ratingOf(games).opponent <= Level::Stop6);

        helped.rated = Rated::OnlyAsLoss;
        QCOMPARE(ratingOf(Games(8, helped)).opponent, ratingOf({}).opponent);
    }

    void beatingTheWeakestLevelsOff()
    {
        for (const double lead : {20, 200}) {
            const Rating rating = ratingOf(Games(50'000, duel(Level::Stop1, lead)));
            QVERIFY(rating.elo - rating.history[24].elo < 40);
            QVERIFY(rating.elo < eloOf(lead < 100 ? Level::Stop3 : Level::Stop10));
        }
        // Nor does a rout harm somebody who is known to be stronger still.
        Games games(20, duel(Level::Stop15, 0));
        games.insert(games.end(), 20, duel(Level::Stop1, 150));
        QCOMPARE(ratingOf(games).elo, ratingOf(games).history[19].elo);
    }

    void undoDoesNotRescueALostGame()
    {
        RatedGame game = duel(Level::Stop8, 12);
        game.rated = Rated::AsHelped;
        game.beforeHelp = Standing{-30, std::nullopt, 6};
        QVERIFY(settledAnd({game}).elo <= settledAnd({duel(Level::Stop8, -30)}).elo);
        game.beforeHelp->lead = -2;
        QCOMPARE(settledAnd({game}).elo, settledAnd().elo);
    }

    void absurdResultsDoNoHarm()
    {
        const Rating rating = settledAnd(
            {duel(Level::Stop8, qQNaN()), duel(Level::Stop8, 5, 61), duel(Level::Stop8, 5, -1)});
        QCOMPARE(rating.games, 20);
        QCOMPARE(rating.elo, settledAnd().elo);
        for (const Level stop : {Level::Stop1, Level::Stop16}) {
            for (const double lead : {-1e9, 1e9})
                QVERIFY(std::abs(ratingOf(Games(100, duel(stop, lead))).elo) < 5000);
        }
    }

    void takingOutLuckSteadiesTheLead()
    {
        double leads = 0;
        double withoutLuck = 0;
        const MoveChooser stop = chooserOf(Level::Stop6);
        playMatch({{stop, stop}, {}, 30, 1, 1}, [&](const PlayedGame &game) {
            const Standing standing = standingOf({2, {}, game.deck}, game.moves, 1, Level::Stop6);
            leads += standing.lead * standing.lead;
            withoutLuck += std::pow(standing.lead - standing.luck.value(), 2);
            return true;
        });
        QVERIFY(withoutLuck < 0.7 * leads);
    }

    void aStandingIsTheScoreAtTheEndAndBetraysNoHandBefore()
    {
        const auto standingIn = [](const SavedGame &game) {
            return standingOf({2, game.setup.rules, game.deck}, game.moves, 0, Level::Stop3);
        };
        for (const Rules &rules : {Rules{}, Rules{false, 3, ShortLines::DrawnTile}}) {
            const SavedGame whole = randomGame(people(2, rules), 4);
            const Position end = whole.stateAtCursor().position();
            QCOMPARE(standingIn(whole).lead, 1.0 * end.score(0) - end.score(1));
            QVERIFY(standingIn(whole).tilesLeft == 0 && standingIn(whole).luck);
        }
        const SavedGame open = randomGame(people(2), 4, 20);
        QCOMPARE(standingIn(open).tilesLeft, 40);
        QVERIFY(!standingIn(open).luck);
        QCOMPARE(standingIn(open).lead, standingIn(withOtherHiddenTiles(open)).lead);
    }
};
METRO_SUITE(RatingTest)

} // namespace metro::test

#include "rating_test.moc"
