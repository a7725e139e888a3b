#include "core/engine/computer.h"
#include "core/text/narrator.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/support/test_window.h"
#include "ui/panels/player_row.h"

#include <QAbstractButton>
#include <QListView>

using namespace Qt::StringLiterals;

namespace metro::test {

/// What the table tells of the last moves, of who is ahead, and of what to do.
class CommentaryTest : public QObject
{
    Q_OBJECT

    static QString moveInRow(TestWindow &w, int row)
    {
        return w.find<QListView>()->model()->index(row, 0).data().toString();
    }

    static StationSet namedIn(const QString &text)
    {
        StationSet named;
        for (const Station station : allStations) {
            if (text.contains(Narrator::stationName(station)))
                named.insert(station);
        }
        return named;
    }

    static Move worstPlacement(const SeatView &view)
    {
        std::vector<Move> moves;
        view.forEachPlacement([&](const Move &move) { moves.push_back(move); });
        const Appraisal appraisal(view);
        return std::ranges::min(moves, {}, [&](const Move &move) { return appraisal.gain(move); });
    }

private slots:
    void everyTileIsToldAndItsRowLightsTheLine()
    {
        TestWindow w(randomGame(people(6), 3, 36));
        for (int row = 0; row < maxPlayers; ++row)
            QVERIFY(moveInRow(w, row).startsWith(u"Player %1 "_s.arg(maxPlayers - row)));

        w.find<QListView>()->setFocus(Qt::TabFocusReason);
        const StationSet lit = w.board().boardScene().litLines();
        QVERIFY(lit.size() == 1 && namedIn(moveInRow(w, 0)).contains(lit.first()));
        w.board().setFocus();
        QVERIFY(w.board().boardScene().litLines().empty());
    }

    void aRowTellsTheBiggestChangeAndEveryLineThatEnds()
    {
        int quietGiants = 0;
        TestWindow w;
        for (std::uint64_t seed = 1; seed < 40; ++seed) {
            w.model().load(randomGame(people(2), seed, 48));
            const int last = w.model().cursor() - 1;
            StationSet ended;
            int biggest = 0;
            QString expected = u"on "_s;
            for (const LineChange &change :
                 lineChanges(w.model().positionBefore(last), w.model().moveAt(last))) {
                const int size =
                    std::max(change.after.points(), change.after.length - change.before.length);
                if (change.after.isFinished())
                    ended.insert(change.station);
                if (size > std::exchange(biggest, std::max(biggest, size)))
                    expected = change.after.isFinished()
                                   ? Narrator::points(size)
                                   : u"grows to %1"_s.arg(change.after.length);
            }
            VERIFY_CONTAINS(moveInRow(w, 0), expected)
            if (const int untold = (ended - namedIn(moveInRow(w, 0))).size(); untold > 0)
                VERIFY_CONTAINS(moveInRow(w, 0), u"and %1 other lines end"_s.arg(untold))
            quietGiants += expected.startsWith(u"grows") && biggest > 4 ? 1 : 0;
        }
        QVERIFY(quietGiants > 0);
    }

    void aDrawAndItsPlacementAreOneRow()
    {
        TestWindow w(SavedGame::start(people(2), deckOf({"aaaa", "dada", "bbbb"})));
        w.press("movesTab");
        w.playByMouse(Move::draw());
        w.playByMouse(place("bbbb", "C1"));
        const QAbstractItemModel &turns = *w.find<QListView>()->model();
        QCOMPARE(turns.rowCount(), 2);
        QCOMPARE(moveInRow(w, 0),
                 u"Player 1 draws, and lays the tile on C1: Player 2’s Villiers line grows to 1.");
    }

    void theForecastIsExplainedAndCountsAsHelp()
    {
        TestWindow w;
        w.start({{{{w.addPerson(u"Anna"_s).player(), {{}, Level::Stop3}}, {}},
                  deckOf({"aaaa", "aaaa"}),
                  {place("aaaa", "D1"), place("aaaa", "D2")},
                  2,
                  newId()}});
        QCOMPARE(w.find<PlayerRow>()->accessibleDescription(), u"2 points under way");
        QVERIFY(!w.find("forecastKey"));
        w.set("options/forecast");
        VERIFY_CONTAINS(w.find<PlayerRow>()->accessibleDescription(), u"% to win")
        VERIFY_CONTAINS(w.text("forecastKey"), u"worth")
        w.pointAt(geometry::signCentre(5));
        VERIFY_CONTAINS(w.status(), u"likely to bring")
        QCOMPARE(w.model().saved().events.helped(), SeatSet(1));
    }

    void aHintComesInStepsAndLightsJustWhatItNames()
    {
        int lit = 0;
        for (const int tiles : {50, 54, 58}) {
            TestWindow w(randomGame(against(Level::Stop3), 2, tiles));
            const BoardScene &scene = w.board().boardScene();
            w.key(Qt::Key_H, Qt::ShiftModifier);
            QTRY_VERIFY_WITH_TIMEOUT(w.find("moreHint"), 60'000);
            QVERIFY(!scene.overlay().recommended && !w.model().saved().events.helped().empty());
            QCOMPARE(scene.litLines(), namedIn(w.text("hintWords")));
            w.press("moreHint");
            QTRY_VERIFY_WITH_TIMEOUT(w.turn().advice().has_value(), 60'000);
            QCOMPARE(scene.litLines(), namedIn(w.text("hintWords")));
            lit += scene.litLines().size();
        }
        // Only one of the three hints has a line for its reason.
        QCOMPARE(lit, 1);
    }

    void aSmallHintDoesNotOutliveItsGame()
    {
        TestWindow w(randomGame(people(6), 2, 53));
        w.key(Qt::Key_Space);
        w.key(Qt::Key_H, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(w.find("moreHint"), 60'000);
        bool isStale = false;
        const QObject listener;
        connect(&w.turn(), &TurnController::changed, &listener,
                [&] { isStale = isStale || w.session().adviser().step().has_value(); });
        w.start({randomGame(people(2), 1, 4)});
        QVERIFY(!isStale);
    }

    void theCoachOffersATakeBackThreeTimesAndOnlyToWhoeverAsked()
    {
        TestWindow w;
        const Person anna = w.addPerson(u"Anna"_s);
        const SavedGame game = gameOf({anna, w.addPerson(u"Bo"_s)}, 3, 40).save;
        w.start({game});
        const auto blunder = [&w] {
            w.playByMouse(worstPlacement(w.model().view(w.position().turn())));
            backgroundPool().waitForDone();
            w.settle();
            return w.find("takeBack") != nullptr;
        };
        QVERIFY(!blunder());
        w.choose("undo");
        w.session().people().edit(anna.id, [](Person &person) { person.hasCoach = true; });
        for (int warning = 1; warning <= Coach::mostWarnings; ++warning) {
            QVERIFY(blunder());
            QCOMPARE(w.board().boardScene().litLines(), namedIn(w.text("coachWords")));
            QVERIFY(!w.turn().canAct() && !w.turn().isConcealed());
            w.press(warning == 1 ? "playOn" : "takeBack");
            if (warning == 1) {
                QVERIFY(!blunder());
                w.model().goTo(game.cursor);
            }
            QCOMPARE(w.model().cursor(), game.cursor);
        }
        QVERIFY(!blunder());
    }
};

METRO_SUITE(CommentaryTest)

} // namespace metro::test

#include "commentary_test.moc"
