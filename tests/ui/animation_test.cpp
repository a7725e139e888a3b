#include "core/text/highlights.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "ui/board/train_item.h"
#include "ui/panels/player_row.h"
#include "ui/panels/table_widget.h"

#include <QAbstractButton>

using namespace Qt::StringLiterals;

namespace metro::test {

/// What moves and sounds after a move, and at the end.
class AnimationTest : public QObject
{
    Q_OBJECT

    /// D3 takes the Clichy line to the centre.
    SavedGame m_game = twoStraights(people(2), 'D');

    static QList<TrainItem *> trains(TestWindow &w)
    {
        QList<TrainItem *> found;
        const QList<QGraphicsItem *> items = w.board().items();
        for (QGraphicsItem *item : items) {
            if (auto *train = qobject_cast<TrainItem *>(item->toGraphicsObject()))
                found << train;
        }
        return found;
    }

    static void listen(TestWindow &w, QList<Sound> &heard)
    {
        connect(&w.find<TableWidget>()->animator().speaker(), &Speaker::played,
                [&heard](Sound sound) { heard << sound; });
    }

    static SavedGame oneTileFromTheEnd() { return randomGame(people(2), 1, 59); }

    static Move lastMove(TestWindow &w) { return w.model().view(1).legalMoves().front(); }

    static std::vector<Position> historyOf(const SavedGame &game)
    {
        std::vector history{game.initialState().position()};
        for (const Move &move : game.moves) {
            history.push_back(history.back());
            history.back().play(move);
        }
        return history;
    }

private slots:
    void theGameMovesOnAtOnceAndUndoStopsEverything()
    {
        TestWindow w(m_game);
        w.set("animation", "normal");
        // No event loop runs, so the animation cannot end meanwhile.
        w.turn().reveal();
        w.turn().lay(at("D3"));
        QVERIFY(w.find("reveal") && w.position().score(0) == 6);
        QCOMPARE(trains(w).size(), 1);
        TrainItem &train = *trains(w).first();
        train.setProgress(0.5);
        QCOMPARE(train.label(), u"2");
        train.setProgress(1);
        QCOMPARE(train.label(), u"3 × 2 = +6");
        QVERIFY(w.find("flyer"));
        w.choose("undo");
        QVERIFY(trains(w).isEmpty() && !w.find("flyer"));
        QCOMPARE(w.find<PlayerRow>()->markerPoints(), 0);
    }

    void aLineGrowsAndItsPointsComeWithTheTrain()
    {
        QList<Sound> heard;
        TestWindow w(m_game);
        w.set("animation", "fast");
        listen(w, heard);
        w.turn().reveal();
        w.turn().lay(at("D3"));
        QCOMPARE(w.board().boardScene().lineItem(5).shownPassages(), 2);
        QCOMPARE(w.find<PlayerRow>()->markerPoints(), 0);
        QTRY_COMPARE(w.find<PlayerRow>()->markerPoints(), 6);
        QTRY_VERIFY(trains(w).isEmpty());
        QCOMPARE(w.board().boardScene().lineItem(5).shownPassages(), 3);
        QVERIFY(heard.contains(Sound::Tile) && heard.contains(Sound::Passage)
                && heard.contains(Sound::Centre));
    }

    void withoutAnimationItStillSoundsUnlessMuted()
    {
        QList<Sound> heard;
        TestWindow w(m_game);
        listen(w, heard);
        w.set("volume", "soft");
        QCOMPARE(w.find<TableWidget>()->animator().speaker().volume(), 40);
        w.playByMouse(place("aaaa", "D3"));
        QVERIFY(trains(w).isEmpty());
        QCOMPARE(heard, QList({Sound::Tile, Sound::Centre}));
        w.choose("undo");
        w.set("sound");
        w.playByMouse(place("aaaa", "D3"));
        QCOMPARE(heard.size(), 2);
    }

    void aBarFollowsItsScoreAndSeldomChangesItsScale()
    {
        const SavedGame script = randomGame(people(2), 3);
        TestWindow w(SavedGame::start(script.setup, script.deck));
        const auto *row = w.find<PlayerRow>();
        std::set<qreal> scales;
        for (const Move &move : script.moves) {
            w.model().play(move);
            QCOMPARE(row->markerPosition(), row->placeOnBar(w.position().score(0)));
            QVERIFY(row->markerPosition().x() < row->width());
            scales.insert(row->placeOnBar(10).x());
        }
        QVERIFY(scales.size() <= 2);
    }

    void theLapOfHonourComesBeforeTheResultAndCanBeSkipped()
    {
        TestWindow w(oneTileFromTheEnd());
        w.set("animation", "normal");
        w.playByMouse(lastMove(w));
        QCOMPARE(w.text("lapTitle"), u"Lap of honour");
        QVERIFY(!w.find("nextButton"));
        w.press("skipButton");
        VERIFY_CONTAINS(w.text("resultTitle"), u"wins")
        QVERIFY(trains(w).isEmpty() && w.find("nextButton") && w.find("printButton"));
        VERIFY_CONTAINS(w.find("podium")->accessibleName(),
                        u"with %1."_s.arg(w.position().score(0)))

        w.choose("undo");
        w.set("animation", "fast");
        w.playByMouse(lastMove(w));
        QTRY_VERIFY_WITH_TIMEOUT(w.find("nextButton"), 30'000);
    }

    void theHighlightsAreTrue()
    {
        for (std::uint64_t seed = 1; seed < 30; ++seed) {
            const SavedGame game = randomGame(people(2), seed);
            const std::vector history = historyOf(game);
            const Position &end = history.back();
            const Seat winner = end.winners().first();
            int longest = 0;
            for (const Station station : allStations)
                longest = std::max(longest, end.board().line(station).length);
            int behind = 0;
            for (const Position &moment : history)
                behind = std::max(behind, moment.score(1 - winner) - moment.score(winner));
            const QStringList sentences = Highlights(game.setup.players, history).sentences();
            QVERIFY(sentences.size() == 2 || sentences.size() == 3);
            VERIFY_CONTAINS(sentences[0], u"with %1 passage"_s.arg(longest))
            QCOMPARE(sentences[1].contains(u"was %1 point"_s.arg(behind)), behind >= 10);
        }
    }

    void aGapThatWasThereAtTheStartIsNoComeback()
    {
        int told = 0;
        for (std::uint64_t seed = 1; seed < 30; ++seed) {
            const SavedGame game = randomGame(people(2), seed);
            std::vector history = historyOf(game);
            const auto tellsOfOne = [&] {
                return Highlights(game.setup.players, history).sentences()[1].contains(u"behind");
            };
            told += tellsOfOne() ? 1 : 0;
            const Seat winner = history.back().winners().first();
            const auto lowest = std::ranges::min_element(
                history, {}, [winner](const Position &moment) { return moment.leadOf(winner); });
            history.erase(history.begin(), lowest);
            QVERIFY(!tellsOfOne());
        }
        QVERIFY(told > 0);
    }
};

METRO_SUITE(AnimationTest)

} // namespace metro::test

#include "animation_test.moc"
