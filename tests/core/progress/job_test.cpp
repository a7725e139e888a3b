#include "core/analysis/job_maker.h"
#include "core/engine/crew_search.h"
#include "core/progress/ways_to_play.h"
#include "core/rules/route.h"
#include "core/storage/collection.h"
#include "core/storage/library/album.h"
#include "core/storage/library/backup.h"
#include "core/storage/library/games.h"
#include "core/storage/library/mistakes.h"
#include "core/storage/library/people.h"
#include "core/storage/save_format.h"
#include "core/text/job_text.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_library.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace metro::test {

class JobTest : public QObject
{
    Q_OBJECT

    static Game solved(int number, const Players &crew)
    {
        Game game = jobGame(Collection::jobs().at(number - 1), crew);
        game.save.moves = Collection::solutionOf(game.save.job.value());
        game.save = game.save.atFurthest();
        return game;
    }

    static SavedGame parsed(const QJsonObject &json)
    {
        return SaveFormat::parse(QJsonDocument(json).toJson());
    }

private slots:
    void eachKindCountsWhatItSays()
    {
        using Kind = JobGoal::Kind;
        // Station 7 comes home after three passages, and 5 reaches the centre after three.
        Board board;
        for (const Move &move : {place("aaaa", "B1"), place("dada", "B2"), place("aaaa", "D1"),
                                 place("aaaa", "D2"), place("aaaa", "D3")})
            board.lay(move.square, move.laidTile());
        SquareSet sights;
        for (const char *name : {"D2", "D3", "E1"})
            sights.insert(at(name));
        QCOMPARE(arrivalOf(board, 7), 7);
        QCOMPARE(arrivalOf(board, 5), noStation);
        const std::vector<std::pair<JobGoal, int>> values{{{Kind::Total}, 9},
                                                          {{Kind::Centre}, 1},
                                                          {{Kind::Longest}, 3},
                                                          {{Kind::Named, {5, 1}}, 6},
                                                          {{Kind::Sights, {5}, {}, sights}, 2},
                                                          {{Kind::Join, {7, 5}, {7, 6}}, 1},
                                                          {{Kind::Join, {7}, {8}}, 0},
                                                          {{Kind::OtherSide}, 0},
                                                          {{Kind::Long, {}, {}, {}, 3}, 2},
                                                          {{Kind::RoundTrip}, 1},
                                                          {{Kind::Shortest, {5, 7, 1}}, 0},
                                                          {{Kind::Shortest, {5, 7}}, 3},
                                                          {{Kind::Exact, {}, {}, {}, 2}, 0},
                                                          {{Kind::Exact, {}, {}, {}, 3}, 2}};
        for (const auto &[goal, value] : values) {
            QVERIFY(goal.isSound());
            QCOMPARE(goal.valueOn(board), value);
        }
        QCOMPARE(JobGoal({Kind::Named, {5, 1}}).openLines(board), StationSet(2));
        // The line from 7 has taken that station's one arrival.
        QVERIFY(JobGoal({Kind::Join, {1}, {7}}).openLines(board).empty());
    }

    void eachSolutionIsLegalAndEarnsThreeStars()
    {
        std::set<JobGoal::Kind> kinds;
        QCOMPARE(Collection::jobs().size(), 16U);
        for (const SavedGame &start : Collection::jobs()) {
            const Job &job = start.job.value();
            GameState state = start.initialState();
            const Board &board = state.position().board();
            QVERIFY(state.position().tilesLaid() >= 24 && state.position().tilesLaid() <= 48);
            QCOMPARE(job.starsOn(board), 0);
            for (const Move &move : Collection::solutionOf(job)) {
                const int before = job.goal.valueOn(board);
                const bool isSettled = job.goal.openLines(board).empty();
                QVERIFY(!state.refusal(move));
                state.play(move);
                QVERIFY(isSettled ? job.goal.valueOn(board) == before
                                  : job.goal.valueOn(board) >= before);
            }
            QVERIFY(state.position().isOver() && state.position().winners().empty());
            QCOMPARE(job.starsOn(board), 3);
            kinds.insert(job.goal.kind);
        }
        QCOMPARE(kinds.size(), allGoalKinds.size());
    }

    void aPreviewNamesEachLineThatATileDecides()
    {
        int blocked = 0;
        for (const int number : {3, 6, 11}) {
            const SavedGame game = playedOn({Collection::jobs().at(number - 1)}).save;
            const Job &job = game.job.value();
            Position position = game.initialState().position();
            for (const Move &move : game.moves) {
                const StationSet decided = job.goal.openLines(position.board());
                StationSet named;
                for (const LineChange &change : JobText(job).changesBy(position, move)) {
                    named.insert(change.station);
                    blocked += change.before == change.after ? 1 : 0;
                }
                position.play(move);
                QVERIFY((decided - job.goal.openLines(position.board()) - named).empty());
            }
        }
        QVERIFY(blocked > 0);
    }

    void luckSeldomEarnsAStarAfterTheFourthJob()
    {
        constexpr int tries = 200;
        for (const SavedGame &start : std::span(Collection::jobs()).subspan(4)) {
            int starred = 0;
            for (int seed = 0; seed < tries; ++seed)
                starred +=
                    start.job.value().starsOn(
                        playedOn({start}, tileCount, seed).save.stateAtCursor().position().board())
                            > 0
                        ? 1
                        : 0;
            QVERIFY2(starred < tries / 10, qPrintable(start.job.value().id));
        }
    }

    void theHintIsTheSameWithAnyNumberOfThreads()
    {
        const SavedGame &start = Collection::jobs().front();
        const GameState state = start.initialState();
        const JobGoal &goal = start.job.value().goal;
        const Move move = crewMove(goal, state.moverView(), state.pileTiles(), 0);
        QVERIFY(!state.refusal(move));
        QCOMPARE(crewMove(goal, state.moverView(), state.pileTiles(), 0, {.threads = 2}), move);
    }

    void aMadeJobComesFromItsSeedAndIsSavedWithItsGoal()
    {
        const JobRecipe recipe{JobGoal::Kind::Named, 8, 1, true};
        const MadeJob made = makeJob(recipe, 5, 1, {.threads = 2});
        QVERIFY(made.stars[0] < made.stars[1] && made.stars[1] < made.stars[2]);
        QVERIFY(makeJob(recipe, 5, 1).solution == made.solution);
        for (SavedGame game : Collection::jobs()) {
            game.job = Job{u"fresh-1"_s, 0, game.job.value().goal, made.stars};
            QCOMPARE(SaveFormat::parse(SaveFormat::serialise(game)), game);
        }
    }

    void everyKindOfGoalGetsAFreshBoardThatCanBeSolved()
    {
        for (const JobGoal::Kind kind : allGoalKinds) {
            JobRecipe recipe = JobRecipe::of(kind);
            // A smaller site keeps the test quick.
            recipe.tilesToLay = 12;
            const MadeJob made = makeJob(recipe, 1, 1);
            QVERIFY(made.goal.kind == kind && made.goal.isSound());
            GameState state({}, {}, shuffledDeck(made.dealNumber));
            for (const std::vector<Move> &moves : {made.opening, made.solution}) {
                for (const Move &move : moves)
                    state.play(move);
            }
            QVERIFY(state.position().isOver());
            QCOMPARE(starsFor(made.goal.valueOn(state.position().board()), made.stars), 3);
        }
    }

    void aSaveNamesItsJobAndItsCrew()
    {
        const SavedGame game = solved(4, {{u"Anna"_s, {}}, {u"Lou"_s, {}}, {}}).save;
        QJsonObject json = SaveFormat::toJson(game);
        QVERIFY(json[u"job"] == u"job-04"_s && json[u"crew"].toArray().size() == 3
                && !json.contains(u"goal"));
        QCOMPARE(parsed(json), game);
        json[u"crew"] = QJsonArray();
        VERIFY_CONTAINS(failureOf([&] { parsed(json); }), u"crew")
        // The name of a job on another board earns nothing, and neither does a word of another
        // program.
        for (const QString &word : {u"job-05"_s, u"plumber"_s}) {
            json[u"job"] = word;
            QVERIFY(!parsed(json).job && parsed(json).setup.crew.empty());
        }
        json[u"goal"] = QJsonObject{{u"kind"_s, u"join"_s}, {u"lines"_s, QJsonArray{1}}};
        VERIFY_CONTAINS(failureOf([&] { parsed(json); }), u"goal")
    }

    void eachMemberKeepsTheBestStarsAndNothingElseCounts()
    {
        TestLibrary home;
        const Person anna = home.add(u"Anna"_s);
        const Person lou = home.add(u"Lou"_s);
        Game game = solved(16, {anna.player(), lou.player(), {u"Guest"_s, {}}});
        QCOMPARE(home.keep(game).save, game.save);
        const Game poor = home.keep(playedOn(jobGame(game.save, {lou.player()})));
        QVERIFY(poor.isFinished() && !poor.results[0].won && !poor.results[1].won);
        home.write([&](Database &db) { library::deleteGame(db, game.save.id); });
        home.file().use([&](Database &db) { Backup::write(db, home.path("all.metrobackup")); });

        TestLibrary other;
        other.file().use([&](Database &db) { Backup::restore(db, home.path("all.metrobackup")); });
        for (const Person &person : {anna, lou})
            QCOMPARE(other.member(person.id).achievements.starsFor(u"job-16"_s), 3);
        QCOMPARE(other.game(poor.save.id).save, poor.save);
        QVERIFY(other.read([](Database &db) {
            return library::careers(db).isEmpty() && library::unexaminedGames(db).isEmpty();
        }));
        other.write([&](Database &db) { library::erasePerson(db, lou.id); });
        QVERIFY(other.games().empty());
    }
};
METRO_SUITE(JobTest)

} // namespace metro::test

#include "job_test.moc"
