#include "core/model/line_table_model.h"
#include "core/model/move_list_model.h"
#include "core/model/session.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace metro::test {

class SessionTest : public QObject
{
    Q_OBJECT

    /// Every game is one tile from its end.
    class Endings : public WayToPlay
    {
    public:
        explicit Endings(QList<int> &scores)
            : m_scores(scores)
        {
        }
        SavedGame nextGame() override { return randomGame(people(2), m_scores.size() + 1, 59); }
        void gameEnded(const SavedGame &game) override
        {
            m_scores << game.stateAtCursor().position().score(0);
        }

    private:
        QList<int> &m_scores;
    };

    static void playOn(GameModel &model)
    {
        model.play(model.view(model.position().turn()).legalMoves().front());
    }

private slots:
    void aWayToPlaySetsGamesUpAndHearsOnlyItsOwnEnd()
    {
        const QTemporaryDir home;
        Preferences preferences(home.filePath(u"settings.ini"_s));
        Session session(preferences, home.path());
        QList<int> heard;
        session.play(std::make_unique<Endings>(heard));
        playOn(session.model());
        QCOMPARE(heard, QList{session.model().position().score(0)});
        session.playAgain();
        QVERIFY(session.model().saved().deck == shuffledDeck(2));

        session.document().start(randomGame(people(3), 1, 59));
        playOn(session.model());
        QCOMPARE(heard.size(), 1);
        session.playAgain();
        QCOMPARE(session.model().position().playerCount(), 3);
    }

    void computersWaitUntilEveryHolderIsGone()
    {
        GameModel model;
        ComputerSeats computers(model);
        auto first = std::make_unique<QObject>();
        auto second = std::make_unique<QObject>();
        computers.holdFor(*first);
        computers.holdFor(*second);
        model.load(randomGame(against(Level::Casual), 1, 1));
        first.reset();
        QTest::qWait(50);
        QCOMPARE(model.position().tilesLaid(), 1);
        second.reset();
        QTRY_COMPARE(model.position().tilesLaid(), 2);
    }

    void theItemModelsKeepQtsContractAndNoMoveResetsThem()
    {
        GameModel game;
        MoveListModel moves(game);
        LineTableModel lines(game);
        const QAbstractItemModelTester movesTester(&moves);
        const QAbstractItemModelTester linesTester(&lines);
        game.load(randomGame(people(5), 1, 10));
        const QSignalSpy resets(&moves, &QAbstractItemModel::modelReset);
        const QSignalSpy removals(&moves, &QAbstractItemModel::rowsRemoved);
        playOn(game);
        QCOMPARE(moves.rowCount(), 12);
        game.goTo(moves.cursorAt(moves.index(3)));
        playOn(game);
        QCOMPARE(QList({moves.rowCount(), lines.rowCount()}), QList({5, 30}));
        QCOMPARE(QList({resets.size(), removals.size()}), QList<qsizetype>({0, 1}));
    }

    void aLoadOrAMoveRefreshesTheViewsOnce()
    {
        GameModel model;
        const TurnController turn(model);
        const QSignalSpy changes(&turn, &TurnController::changed);
        model.load(randomGame(people(2), 1, 10));
        playOn(model);
        QCOMPARE(changes.size(), 2);
    }
};

METRO_SUITE(SessionTest)

} // namespace metro::test

#include "session_test.moc"
