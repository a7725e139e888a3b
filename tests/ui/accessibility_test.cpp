#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "ui/dialogs/keys_dialog.h"

#include <QAccessible>
#include <QLabel>
#include <cmath>

using namespace Qt::StringLiterals;

namespace metro::test {

class AccessibilityTest : public QObject
{
    Q_OBJECT

private slots:
    void aWholeGameByKeyboard()
    {
        const SavedGame script = randomGame(people(3, {true, 3}), 8);
        TestWindow w(SavedGame::start(script.setup, script.deck));
        for (const Move &move : script.moves)
            w.playByKeyboard(move);
        QCOMPARE(w.model().saved().moves, script.moves);
    }

    void theJumpKeyVisitsEveryLegalSquareAndHelpListsTheKeys()
    {
        TestWindow w(randomGame(against(Level::Casual), 1, 20));
        SquareSet visited;
        for (int press = 0; press < w.turn().legalSquares().size(); ++press) {
            w.key(Qt::Key_N);
            visited.insert(w.board().boardScene().overlay().cursor.value());
        }
        QCOMPARE(visited, w.turn().legalSquares());
        w.key(Qt::Key_F2);
        VERIFY_CONTAINS(w.referenceText(), u"N, Shift+N: Next or previous legal square")
        VERIFY_CONTAINS(w.referenceText(), u"Ctrl+Shift+Z, Ctrl+Y: Redo")
    }

    void theBoardIsATableThatSpeaks()
    {
        TestWindow w({people(2), deckOf({"aaaa", "dada"}), {place("aaaa", "B1")}, 1, {}});
        w.key(Qt::Key_Space);
        QAccessibleInterface *board = QAccessible::queryAccessibleInterface(&w.board());
        QAccessibleTableInterface *table = board->tableInterface();
        QCOMPARE(board->role(), QAccessible::Grouping);
        QCOMPARE(table->rowCount() * table->columnCount(), board->childCount());
        QCOMPARE(table->columnDescription(2) + table->rowDescription(7), u"C8");
        QCOMPARE(table->cellAt(0, 1)->text(QAccessible::Name),
                 u"B1, tile. Player 1’s Wagram, length 1.");
        VERIFY_CONTAINS(table->cellAt(0, 3)->text(QAccessible::Name), u"short line")
        QCOMPARE(table->cellAt(3, 3)->text(QAccessible::Name), u"D4, central station.");

        QAccessibleInterface *cell = table->cellAt(1, 1);
        QCOMPARE(cell->text(QAccessible::Name), u"B2. Player 1’s Wagram ends, 3 points.");
        QCOMPARE(board->childAt(cell->rect().center().x(), cell->rect().center().y()), cell);
        QCOMPARE(board->indexOfChild(cell), 9);
        cell->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(cell->state().focused);
        VERIFY_CONTAINS(w.heard(), u"Player 1 now has 3 points. Player 1’s turn.")
    }
};
METRO_SUITE(AccessibilityTest)

} // namespace metro::test

#include "accessibility_test.moc"
