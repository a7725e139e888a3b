#include "core/model/move_list_model.h"
#include "core/progress/standings.h"
#include "core/storage/library/series.h"
#include "core/text/narrator.h"
#include "core/text/table_text.h"
#include "tests/support/monkey.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "ui/album/album_page.h"
#include "ui/panels/player_row.h"
#include "ui/series/series_page.h"

using namespace Qt::StringLiterals;

namespace metro::test {

/// What must hold whatever the Monkey does. METRO_MONKEY_STEPS and METRO_MONKEY_SEED set its run.
class MonkeyTest : public QObject
{
    Q_OBJECT

    /// The library as a third party reads it from the disk.
    struct Snapshot {
        Household household;
        std::vector<Game> games;
        QHash<QString, const Game *> byId{};
    };

    static std::unique_ptr<Snapshot> snapshotOf(Monkey &monkey)
    {
        TestLibrary library(monkey.inFront().home());
        auto snapshot = std::make_unique<Snapshot>(Snapshot{library.household(), library.games()});
        for (const Game &game : snapshot->games)
            snapshot->byId.insert(game.save.id, &game);
        return snapshot;
    }

    static void checkViewsAgreeWithModel(TestWindow &w)
    {
        if (!w.find<BoardView>())
            return;
        const TurnController &turn = w.board().turn();
        const PublicTable &model = turn.table();
        const Position &position = model.position();
        const BoardScene &scene = w.board().boardScene();
        QVERIFY(scene.picture().board == position.board());
        if (w.preferences().isOn(settings::legalSquares, turn.reader().aids))
            QCOMPARE(scene.overlay().legalSquares, turn.legalSquares());
        if (const QWidget *draw = w.find("draw"))
            QCOMPARE(draw->isEnabled(), turn.canDraw());
        if (&model != &w.model())
            return;

        QVERIFY(position == w.model().saved().stateAtCursor().position());
        QCOMPARE(w.find("resultTitle") != nullptr, model.isOver());
        QCOMPARE(w.action("redo").isEnabled(), model.cursor() < model.moveCount());
        QCOMPARE(w.window().isWindowModified(),
                 w.model().isModified() && !w.session().document().filePath().isEmpty());
        const auto *moves = w.window().findChild<MoveListModel *>();
        QCOMPARE(moves->rowCount() - 1 - moves->current().row(),
                 position.tilesLaid() - placementsIn(model.opening())
                     + (position.hasDrawn() ? 1 : 0));
        const QList<PlayerRow *> rows = w.window().findChildren<PlayerRow *>();
        for (Seat seat = 0; seat < position.playerCount(); ++seat)
            VERIFY_CONTAINS(rows[seat]->accessibleName(),
                            u' ' + Narrator::points(position.score(seat)))
        if (w.find("turnTitle")) {
            const InLanguage theirs(turn.reader().language);
            QCOMPARE(w.text("turnTitle"), TableText(model.players()).heading(position));
        }
    }

    /// The table, the list and the standings of @p w against the moves on the disk.
    static void checkOneResult(TestWindow &w, const Snapshot &snapshot)
    {
        const auto scoresOf = [&](const QString &id) {
            const Game *game = snapshot.byId.value(id);
            return game ? resultsAt(game->shown().stateAtCursor().position(),
                                    game->save.events.resigned())
                        : std::vector<SeatResult>();
        };
        if (const Game table = w.session().document().game();
            w.model().isOver() && !table.isOnlyLookedAt)
            QVERIFY(resultsAt(w.position(), w.model().resigned()) == scoresOf(table.save.id));

        const GameListModel list(w.library(), w.session().document(), {}, Shelf::All);
        w.catchUp();
        QSet<QString> rows;
        for (const Game &game : snapshot.games)
            rows << (game.origin.kind == Origin::Kind::Series ? game.origin.seriesId()
                                                              : game.save.id);
        QCOMPARE(list.rowCount(), rows.size());
        for (int row = 0; row < list.rowCount(); row += 1 + row / 20) {
            QTRY_VERIFY(list.gameAt(row) || (w.catchUp(), list.gameAt(row)));
            if (list.seriesAt(row))
                continue;
            const QString line = list.index(row).data(GameListModel::ScoresRole).toString();
            if (const Game *game = snapshot.byId.value(list.idAt(row)); game && game->save.job) {
                const JobGoal &goal = game->save.job->goal;
                VERIFY_CONTAINS(line, u": %1"_s.arg(goal.valueOn(
                                          game->shown().stateAtCursor().position().board())))
                continue;
            }
            for (const SeatResult &result : scoresOf(list.idAt(row)))
                QVERIFY2(line.contains(QRegularExpression(u": %1( |$)"_s.arg(result.score))),
                         qUtf8Printable(line));
        }

        const auto *page = w.find<SeriesPage>();
        const std::optional<Series> series =
            page ? page->series() : w.session().document().series();
        for (const Standings::Entrant &entrant :
             series ? Standings::of(*series).entrants : std::vector<Standings::Entrant>()) {
            for (int round = 0; round < series->finishedGames(); ++round) {
                if (const std::optional<Standings::Result> &result = entrant.results[round])
                    QCOMPARE(result->score,
                             scoresOf(series->games[round].save.id).at(result->seat).score);
            }
        }
    }

    static void checkRewards(const Snapshot &before, const Snapshot &now, const Monkey &monkey,
                             Monkey::Causes causes)
    {
        for (const Member &member : now.household.members) {
            std::vector<RatedGame> duels;
            for (const Game &game : now.games) {
                if (game.reward && game.reward->person == member.person.id)
                    duels.push_back(game.reward->duel);
            }
            Rating expected = ratingOf(duels);
            expected.history.clear();
            QVERIFY(member.rating == expected);
            const Member *earlier = before.household.find(member.person.id);
            for (const auto &[day, attempt] : earlier && !causes.removal && !causes.restore
                                                  ? earlier->achievements.days
                                                  : std::map<QDate, Attempt>())
                QVERIFY(!attempt.lead
                        || (member.achievements.attemptOn(day)
                            && *member.achievements.attemptOn(day) == attempt));
        }
        for (const Game &game : now.games) {
            QVERIFY(!game.reward
                    || (game.origin.kind == Origin::Kind::Ladder
                        && monkey.endedDuels().contains(game.save.id)));
            const Game *earlier = before.byId.value(game.save.id);
            if (earlier == nullptr || !earlier->isFinished() || !earlier->counts().resultStands
                || causes.removal)
                continue;
            QVERIFY(game.results == earlier->results && game.save.events == earlier->save.events);
            QVERIFY(!earlier->reward || game.reward.value().duel == earlier->reward->duel);
            QVERIFY(causes.restore || game.reward == earlier->reward);
        }
    }

    static void checkNobodyErasedExists(const Snapshot &before, const Snapshot &now,
                                        const Monkey &monkey, Monkey::Causes causes)
    {
        for (const auto &[id, present] : before.household.formerIds.asKeyValueRange())
            QVERIFY(!present.isEmpty() || causes.restore || !now.household.find(id));
        const auto isThere = [&](const Player &player) {
            return !now.household.formerIds.contains(player.person);
        };
        for (const Game &game : now.games)
            QVERIFY(std::ranges::all_of(game.save.setup.players, isThere));
        for (const std::unique_ptr<TestWindow> &window : monkey.windows()) {
            QVERIFY(window->library().household() == now.household);
            QVERIFY(std::ranges::all_of(window->model().players(), isThere));
        }
    }

    static void checkNoGameIsLost(const Snapshot &before, const Snapshot &now,
                                  const QHash<QString, SavedGame> &played)
    {
        for (const Game &game : before.games)
            QVERIFY(now.byId.contains(game.save.id));
        for (const SavedGame &game : played)
            QVERIFY(std::ranges::any_of(
                now.games, [&](const Game &stored) { return stored.save.includes(game); }));
    }

private slots:
    void whatMetroRemembersStaysTrue()
    {
        const int steps = numberFromEnvironment("METRO_MONKEY_STEPS", 1000);
        const int seed = numberFromEnvironment("METRO_MONKEY_SEED", 1);
        Monkey monkey(seed);
        std::unique_ptr<Snapshot> before = snapshotOf(monkey);
        for (int step = 1; step <= steps; ++step) {
            monkey.step();
            checkViewsAgreeWithModel(monkey.inFront());
            if (step % 100 == 0) {
                monkey.mendDisk();
                std::unique_ptr<Snapshot> now = snapshotOf(monkey);
                const Monkey::Causes causes = monkey.takeCauses();
                for (const std::unique_ptr<TestWindow> &window : monkey.windows())
                    checkOneResult(*window, *now);
                checkRewards(*before, *now, monkey, causes);
                checkNobodyErasedExists(*before, *now, monkey, causes);
                if (const QHash<QString, SavedGame> played = monkey.takePlayed(); !causes.removal)
                    checkNoGameIsLost(*before, *now, played);
                before = std::move(now);
            }
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(u"at step %1 of seed %2"_s.arg(step).arg(seed)));
        }
        QStringList tally;
        for (const auto &[what, count] : monkey.tally().asKeyValueRange())
            tally << u"%1 %2"_s.arg(what.section(u':', -1)).arg(count);
        qInfo("%s; at the end %zu games, %zu people and %lld erased or merged; fingerprint %s",
              qPrintable(tally.join(u", ")), before->games.size(), before->household.members.size(),
              before->household.formerIds.size(),
              monkey.fingerprint().toHex().left(12).constData());
        QVERIFY(monkey.tally().value(u"moves"_s) > steps / 20);
        // A long run that erased nobody would have checked nothing about erasing.
        QVERIFY(steps < 10'000 || !before->household.formerIds.isEmpty());
    }

    void aSeedGivesTheSameRunAgain()
    {
        const auto runOf = [](std::uint64_t seed) {
            Monkey monkey(seed);
            for (int step = 0; step < 100; ++step)
                monkey.step();
            return monkey.fingerprint();
        };
        const QByteArray first = runOf(2);
        QCOMPARE(runOf(2), first);
        QVERIFY(runOf(3) != first);
    }
};

METRO_SUITE(MonkeyTest)

} // namespace metro::test

#include "monkey_test.moc"
