#include "core/progress/ways_to_play.h"
#include "core/storage/library/album.h"
#include "core/storage/library/games.h"
#include "core/storage/library/people.h"
#include "core/storage/library/rewards.h"
#include "core/storage/library/series.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_library.h"

using namespace Qt::StringLiterals;

namespace metro::test {

/// What the library makes of games, people and series.
class LibraryTest : public QObject
{
    Q_OBJECT

    const QDate m_day{2027, 3, 22};

    Game dailyOf(TestLibrary &home, const Person &person, int tiles = tileCount,
                 std::uint64_t seed = 1) const
    {
        Game game = playedOn(dailyGame(home.member(person.id), m_day), tiles, seed);
        game.date = m_day;
        return game;
    }

    static Series seriesIn(TestLibrary &home, const QString &id)
    {
        return home.read([&](Database &db) { return library::findSeries(db, id); })
            .value_or(Series());
    }

    static Series begin(TestLibrary &home, const std::vector<Person> &people, int finishedGames)
    {
        Series series{newId(), gameOf(people, 1, 0).save.setup, 70, 3};
        home.write([&](Database &db) {
            library::storeSeries(db, series);
            library::keepGame(db, series.nextGame());
        });
        for (int game = 0; game < finishedGames; ++game)
            series.add(home.keep(playedOn(series.nextGame())));
        return series;
    }

private slots:
    void aGameComesBackAsItWentIn()
    {
        TestLibrary home;
        for (std::uint64_t seed = 0; const Rules &rules : allVariants()) {
            ++seed;
            Game game{randomGame(awkwardNames(rules), seed, seed % 2 == 0 ? 20 : tileCount),
                      {Origin::Kind::File},
                      m_day};
            game.save.cursor -= 3;
            game.save.setup.players[1] = {u"Bo"_s, Level::Stop4, {}, 3, Colour::Black, {}, 12};
            game.save.events.add(allEvents[seed % 8], 5);
            game.file = {u"/games/été.metro"_s, "digest", true};
            game.settle();
            QVERIFY(home.keep(game) == game);
        }
    }

    void theOrderComesFromACounterAndNoOpenGameIsPruned()
    {
        TestLibrary home;
        const Game open = home.keep({randomGame(people(2), 1, 5), {}, m_day});
        QStringList ids{open.save.id};
        for (int seed = 0; seed < 21; ++seed)
            ids << home.keep({randomGame(people(2), seed), {}, m_day.addDays(-seed)}).save.id;
        QCOMPARE(home.read(library::gameIds), ids);
        const std::vector<AlbumRow> rows =
            home.read([](Database &db) { return library::albumRows(db, {}, Shelf::All); });
        QCOMPARE(QStringList({rows.at(0).game, rows.at(1).game}),
                 QStringList({ids.first(), ids.last()}));
        home.keep(playedOn(open));
        QCOMPARE(home.read(library::gameIds).last(), open.save.id);
    }

    void aResultThatStandsIsNeverReplaced()
    {
        TestLibrary home;
        const Person anna = home.add(u"Anna"_s);
        const Game first = home.keep(duelOf(anna, 1));
        const Member before = home.member(anna.id);
        Game other = first;
        other.save.cursor = 30;
        other = playedOn(other, 40);
        QString copy;
        for (const int tiles : {40, tileCount}) {
            other = playedOn(other, tiles);
            other.settle();
            home.write(
                [&](Database &db) { copy = library::keepGame(db, other, {first.save.moves}); });
        }
        QCOMPARE(home.games().size(), 2U);
        QVERIFY(home.game(first.save.id) == first && home.member(anna.id) == before);
        QVERIFY(home.game(copy).origin == Origin() && home.game(copy).results == other.results
                && !home.game(copy).reward);
    }

    void deletingADuelWorksTheRatingOutAgain()
    {
        TestLibrary home;
        const Person anna = home.add(u"Anna"_s);
        const Game won = home.keep(wonDuelOf(anna, 1));
        QVERIFY(won.reward->step.stars == 3 && !won.reward->eloBefore);
        const Game second = home.keep(duelOf(anna, 2));
        QCOMPARE(second.reward->eloBefore, won.reward->step.elo);

        home.write([&](Database &db) { library::deleteGame(db, won.save.id); });
        Rating expected = ratingOf(std::array{second.reward->duel});
        expected.history.clear();
        QVERIFY(home.member(anna.id).rating == expected);
        QCOMPARE(home.game(second.save.id).reward->eloBefore, std::nullopt);
    }

    void aPersonHasOneOpenDuelAndItWaitsWithoutCounting()
    {
        TestLibrary home;
        const Person anna = home.add(u"Anna"_s);
        const Game first = home.keep(duelOf(anna, 1, 50));
        const Game second = home.keep(duelOf(anna, 2, 3));
        QCOMPARE(second.origin, Origin());
        QCOMPARE(home.member(anna.id).openDuel, first.save.id);
        // The window that plays it may not have heard yet.
        Game ended = playedOn(second);
        ended.origin = first.origin;
        QVERIFY(!home.keep(ended).reward);
        QCOMPARE(home.member(anna.id).rating.games, 0);
    }

    void resigningNeverRaisesARating()
    {
        for (std::uint64_t deal = 1; deal <= 4; ++deal) {
            TestLibrary home;
            const Person anna = home.add(u"Anna"_s);
            home.keep(duelOf(anna, deal + 10));
            const int before = home.member(anna.id).rating.elo;
            Game ahead = wonDuelOf(anna, deal);
            ahead.save.moves.resize(ahead.save.cursor = 50);
            Game resigned = ahead.resigned();
            resigned.settle();
            const Game::Reward foretold =
                home.read([&](Database &db) { return library::previewOf(db, *resigned.reward); });
            QVERIFY(home.keep(resigned).reward == foretold);
            QVERIFY(foretold.step.counted && foretold.step.elo <= before
                    && foretold.step.stars == 0);
        }
    }

    void theFirstAttemptEarnsTheMedalWheneverTheGoalsCome()
    {
        for (const bool goalsComeFirst : {true, false}) {
            TestLibrary home;
            const Person anna = home.add(u"Anna"_s);
            const auto storeGoals = [&] {
                home.write([&](Database &db) {
                    library::storeGoals(db, m_day, {-900, -800, 900});
                });
            };
            const auto attempt = [&] {
                return *home.member(anna.id).achievements.attemptOn(m_day);
            };
            if (goalsComeFirst)
                storeGoals();
            // Both were dealt before either had a move, as in two windows.
            const Game first = dailyOf(home, anna, 5);
            const Game second = dailyOf(home, anna);
            home.keep(first);
            QVERIFY(home.keep(second).origin.isReplay());
            QVERIFY(attempt().completed && !attempt().lead && !attempt().medal);
            const Game ended = home.keep(playedOn(first));
            storeGoals();
            QCOMPARE(attempt().lead, ended.results[0].score - ended.results[1].score);
            QCOMPARE(attempt().medal, Medal::Silver);
        }
    }

    void erasingTakesAllThatIsTheirsAlone()
    {
        TestLibrary home;
        const Person anna = home.add(u"Annabelle"_s);
        const Person bo = home.add(u"Bo"_s);
        const Game open = home.keep(duelOf(anna, 1, 9));
        home.keep(duelOf(anna, 2));
        home.keep(dailyOf(home, anna));
        const Series alone = begin(home, {anna, {{}, u"A guest"_s}}, 1);
        const Game shared = home.keep(gameOf({anna, bo}, 3, 9));
        home.write([&](Database &db) { library::erasePerson(db, anna.id); });

        // Another window still has their games, and plays on.
        home.keep(playedOn(open));
        home.keep(playedOn(shared));
        home.write([&](Database &db) { library::addPerson(db, anna); });
        QCOMPARE(home.names(), QStringList{u"Bo"_s});
        QCOMPARE(home.games().size(), 1U);
        QCOMPARE(home.games()[0].save.setup.players[0], Player());
        QVERIFY(seriesIn(home, alone.id).id.isEmpty());
        QVERIFY(!contentsOf(home.file().path()).contains("Annabelle"));
    }

    void mergingKeepsTheEarlierAttemptAndOneOpenDuel()
    {
        TestLibrary home;
        const Person typo = home.add(u"Olivir"_s);
        const Person olivier = home.add(u"Olivier"_s);
        const Game earlier = home.keep(dailyOf(home, typo));
        const Game later = home.keep(dailyOf(home, olivier, tileCount, 2));
        const std::array duels{home.keep(wonDuelOf(typo, 1)).reward->duel,
                               home.keep(duelOf(olivier, 2)).reward->duel};
        const Game ownOpen = home.keep(duelOf(olivier, 3, 9));
        const Game otherOpen = home.keep(duelOf(typo, 4, 9));
        home.write([&](Database &db) {
            library::notePuzzle(db, typo.id, u"build-001"_s, Solved::Alone);
            library::notePuzzle(db, olivier.id, u"build-001"_s, Solved::WithHints);
            library::mergePeople(db, typo.id, olivier.id);
        });

        const Member merged = home.member(typo.id);
        QVERIFY(home.names().size() == 1 && merged.person == olivier);
        QCOMPARE(merged.achievements.attemptOn(m_day)->game, earlier.save.id);
        QVERIFY(home.game(later.save.id).origin.isReplay());
        QCOMPARE(merged.achievements.solved(u"build-001"_s), Solved::Alone);
        QCOMPARE(merged.rating.elo, ratingOf(duels).elo);
        QCOMPARE(merged.openDuel, ownOpen.save.id);
        const Game playedUnderOldId = home.keep(playedOn(otherOpen));
        QCOMPARE(playedUnderOldId.origin, Origin());
        QCOMPARE(playedUnderOldId.save.setup.players[0], olivier.player());
    }

    void peopleWhoSharedAGameAreNotMerged()
    {
        TestLibrary home;
        const Person anna = home.add(u"Anna"_s);
        const Person bo = home.add(u"Bo"_s);
        home.keep(gameOf({anna, bo}, 1, 1));
        home.write([&](Database &db) { library::mergePeople(db, anna.id, bo.id); });
        QCOMPARE(home.names().size(), 2);
    }

    void aSeriesAddsUpItsGamesAndStaysEnded()
    {
        TestLibrary home;
        const Series series =
            begin(home, {home.add(u"Anna"_s), home.add(u"Bo"_s), home.add(u"Cy"_s)}, 2);
        QVERIFY(seriesIn(home, series.id) == series);
        QCOMPARE(home.read(library::latestOpenSeries)->id, series.id);

        home.write([&](Database &db) { library::endSeries(db, series.id); });
        QCOMPARE(home.keep(playedOn(series.nextGame())).origin, Origin());
        QVERIFY(seriesIn(home, series.id).isOver()
                && seriesIn(home, series.id).games == series.games);
        QVERIFY(!home.read(library::latestOpenSeries));

        home.write([&](Database &db) { library::deleteGame(db, series.games[1].save.id); });
        QVERIFY(seriesIn(home, series.id).id.isEmpty() && home.games().size() == 1);
    }

    void aFaultyGameDoesNotHideTheOthers()
    {
        TestLibrary home;
        const Game faulty = home.keep({randomGame(people(2), 1)});
        home.keep({randomGame(people(2), 2)});
        home.write([&](Database &db) {
            db.run("UPDATE games SET moves = x'1b0000', cursor = 0 WHERE id = ?", {faulty.save.id});
        });
        QCOMPARE(home.games().size(), 1U);
        QCOMPARE(home.notices(), QString());
    }

    /// Without an index, erasing a person would read a whole table for each of their games.
    void everyForeignKeyBeginsAnIndex()
    {
        TestLibrary home;
        const QByteArray foreignKeys = "SELECT t.name || '.' || k.\"from\" FROM sqlite_schema t, "
                                       "pragma_foreign_key_list(t.name) k WHERE t.type = 'table' ";
        QVERIFY(home.read([&](Database &db) { return db.texts(foreignKeys); }).size() > 10);
        QCOMPARE(home.read([&](Database &db) {
            return db.texts(
                foreignKeys
                + "AND NOT EXISTS (SELECT 1 FROM pragma_index_list(t.name) i, "
                  "pragma_index_info(i.name) c WHERE c.seqno = 0 AND c.name = k.\"from\")");
        }),
                 QStringList());
    }
};

METRO_SUITE(LibraryTest)

} // namespace metro::test

#include "library_test.moc"
