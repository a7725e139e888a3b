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

    static QList<QAbstractButton *> rowsOf(TestWindow &w)
    {
        auto rows = w.window().findChildren<QAbstractButton *>(u"recentMove"_s);
        rows.removeIf([](const QWidget *row) { return !row->isVisible(); });
        return rows;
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
    void everyOpponentsTileIsToldAndItsRowLightsTheLine()
    {
        TestWindow w(randomGame(people(6), 3, 36));
        QString told;
        for (const QAbstractButton *row : rowsOf(w))
            told += row->accessibleName();
        for (Seat seat = 1; seat < maxPlayers; ++seat)
            VERIFY_CONTAINS(told, u"Player %1 on"_s.arg(seat + 1))
        QVERIFY(!told.contains(u"Player 1 on"));
        QAbstractButton *first = rowsOf(w).first();
        first->setFocus();
        QCOMPARE(w.board().boardScene().litLines(), namedIn(first->accessibleName()));
        QCOMPARE(w.board().boardScene().litLines().size(), 1);
        w.board().setFocus();
        QVERIFY(w.board().boardScene().litLines().empty());
    }

    void theBiggestEffectComesFirstEvenIfItScoresNothing()
    {
        int quietGiants = 0;
        TestWindow w;
        for (std::uint64_t seed = 1; seed < 40; ++seed) {
            w.model().load(randomGame(people(2), seed, 48));
            const int last = w.model().cursor() - 1;
            int biggest = 0;
            QString expected = u"no line"_s;
            for (const LineChange &change :
                 lineChanges(w.model().positionBefore(last), w.model().moveAt(last))) {
                const int size =
                    std::max(change.after.points(), change.after.length - change.before.length);
                if (size > std::exchange(biggest, std::max(biggest, size)))
                    expected =
                        change.after.isFinished()
                            ? Narrator::points(size)
                            : u"from %1 to %2"_s.arg(change.before.length).arg(change.after.length);
            }
            VERIFY_CONTAINS(rowsOf(w).first()->accessibleName(), expected)
            quietGiants += expected.startsWith(u"from") && biggest > 4 ? 1 : 0;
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
        QCOMPARE(turns.index(1, 0).data(), u"1. Player 1 lays a drawn tile on C1"_s);
    }

    void theForecastIsExplainedAndCountsAsHelp()
    {
        TestWindow w({against(Level::Stop3),
                      deckOf({"aaaa", "aaaa"}),
                      {place("aaaa", "D1"), place("aaaa", "D2")},
                      2,
                      {}});
        QCOMPARE(w.find<PlayerRow>()->accessibleDescription(), u"2 under way");
        QVERIFY(!w.find("forecastKey"));
        w.choose("options/forecast");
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
        QVERIFY(lit > 2);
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
