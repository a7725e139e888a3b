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

    static void playOn(GameModel &model)
    {
        model.play(model.view(model.position().turn()).legalMoves().front());
    }

private slots:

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
        QVERIFY(!computers.isAtWork());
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
        game.goTo(moves.cursorAt(moves.index(moves.rowCount() - 4)));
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
