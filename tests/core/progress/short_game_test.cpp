#include "core/analysis/review.h"
#include "core/engine/opening.h"
#include "core/progress/ways_to_play.h"
#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_library.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace metro::test {

class ShortGameTest : public QObject
{
    Q_OBJECT

    static Game shortGame(Setup setup, std::uint64_t deal)
    {
        setup.hasOpening = true;
        return freeGame(setup, shuffledDeck(deal));
    }

private slots:
    void everyTableGetsAFairOpening()
    {
        for (int count = minPlayers; count <= maxPlayers; ++count) {
            Setup setup = people(count, {.rotation = count == 3});
            for (Seat seat = 0; seat < count && count == maxPlayers; ++seat)
                setup.players[seat].team = seat % 3;
            const Position start = shortGame(setup, count).save.initialState().position();
            QCOMPARE(start.tilesLaid(), count == 5 ? 25 : 24);
            QCOMPARE(start.turn(), 0);
            const int teams = start.seating().teamCount();
            const Chances chances = chancesOf(teamScoresAfterOpening(start), teams, swingOf(start));
            for (Team team = 0; team < teams; ++team)
                QVERIFY(std::abs(chances[team] - 1.0 / teams) < 0.05);
            QVERIFY(start.board()
                        .line(runningLinesByLength(start, start.seating().seats()).at(1))
                        .length
                    >= 5);
        }
    }

    void theDealAloneFixesTheOpening()
    {
        const std::vector<Move> opening = fairOpening(2, {}, shuffledDeck(7), 1);
        Setup setup = people(2);
        setup.players[1].headStart = 30;
        const SavedGame game = shortGame(setup, 7).save;
        QVERIFY(game.opening == opening && returnMatch(game).save.opening == opening);
        QVERIFY(shortGame(setup, 8).save.opening != opening);
        QVERIFY(game.initialState().position().score(1) >= 30);
    }

    void aSaveCountsTheOpeningAmongItsMoves()
    {
        const SavedGame game = playedOn(shortGame(people(2), 1), 27).save;
        QJsonObject json = SaveFormat::toJson(game);
        QVERIFY(json[u"version"] == 1 && json[u"opening"] == 24
                && json[u"cursor"] == 24 + game.cursor);
        QCOMPARE(SaveFormat::parse(SaveFormat::serialise(game)), game);

        json[u"cursor"] = 23;
        VERIFY_CONTAINS(failureOf([&] { SaveFormat::parse(QJsonDocument(json).toJson()); }),
                        u"opening")
        json[u"opening"] = u"Sicilian"_s;
        QVERIFY(SaveFormat::parse(QJsonDocument(json).toJson()).opening.empty());
        // An earlier release ignores the key.
        json = SaveFormat::toJson(game);
        json.remove(u"opening");
        QVERIFY(SaveFormat::parse(QJsonDocument(json).toJson()).stateAtCursor()
                == game.stateAtCursor());
    }

    void theLibraryAndASeriesKeepItShort()
    {
        TestLibrary home;
        Game game = playedOn(shortGame(people(3), 2));
        game.save.cursor = 2;
        QCOMPARE(home.keep(game).save, game.save);

        Series series{u"evening"_s, {}, 2};
        series.add(home.game(game.save.id));
        QCOMPARE(series.nextGame().save.opening.size(), 24U);
        QCOMPARE(gameAfter(game, {}).save.opening.size(), 24U);
    }
};
METRO_SUITE(ShortGameTest)

} // namespace metro::test

#include "short_game_test.moc"
