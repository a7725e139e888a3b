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

    static double contrast(const QColor &one, const QColor &other)
    {
        const auto luminance = [](const QColor &colour) {
            const auto linear = [](double c) {
                return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
            };
            return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
                   + 0.0722 * linear(colour.blueF());
        };
        return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
    }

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
        const auto labels = w.find<KeysDialog>()->findChildren<QLabel *>();
        VERIFY_CONTAINS(labels[0]->text(), u"legal square")
        VERIFY_CONTAINS(labels[1]->text(), u"Ctrl+Shift+Z, Ctrl+Y")
    }

    void theBoardIsATableThatSpeaks()
    {
        TestWindow w({people(2), deckOf({"aaaa", "dada"}), {place("aaaa", "B1")}, 1, {}, false});
        w.key(Qt::Key_Space);
        QAccessibleInterface *board = QAccessible::queryAccessibleInterface(&w.board());
        QAccessibleTableInterface *table = board->tableInterface();
        QCOMPARE(board->role(), QAccessible::Table);
        QCOMPARE(table->rowCount() * table->columnCount(), board->childCount());
        QCOMPARE(table->columnDescription(2) + table->rowDescription(7), u"C8");
        VERIFY_CONTAINS(table->cellAt(0, 1)->text(QAccessible::Name),
                        u"B1, tile. Track from the top to the bottom. Line 7")
        VERIFY_CONTAINS(table->cellAt(0, 3)->text(QAccessible::Name), u"short line")
        QCOMPARE(table->cellAt(3, 3)->text(QAccessible::Name), u"D4, central station.");

        QAccessibleInterface *cell = table->cellAt(1, 1);
        VERIFY_CONTAINS(cell->text(QAccessible::Name),
                        u"If you lay your tile here: Line 7 reaches a station")
        QCOMPARE(board->childAt(cell->rect().center().x(), cell->rect().center().y()), cell);
        QCOMPARE(board->indexOfChild(cell), 9);
        cell->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(cell->state().focused);
        VERIFY_CONTAINS(board->text(QAccessible::Description),
                        u"Player 1 has 3 points. Player 2 has 0 points. Player 1’s turn")
    }

    void textHasEnoughContrastInBothThemes()
    {
        for (const Theme &theme : {Theme::light(), Theme::dark()}) {
            QList<std::pair<QColor, QColor>> pairs{{theme.onFrame, theme.frame},
                                                   {theme.gold, theme.frame},
                                                   {theme.onAccent, theme.accent},
                                                   {theme.accent, theme.card}};
            for (const QColor &ground : {theme.card, theme.window, theme.activeRow})
                pairs << std::pair(theme.text, ground) << std::pair(theme.mutedText, ground);
            for (Seat seat = nobody; seat < maxPlayers; ++seat) {
                pairs << std::pair(theme.owner(seat).ink, theme.owner(seat).fill);
                // A line is a graphic, for which 3:1 is the bar.
                QVERIFY(contrast(theme.owner(seat).edge, theme.tile) >= 3);
            }
            for (const auto &[text, ground] : std::as_const(pairs))
                QVERIFY2(contrast(text, ground) >= 4.5,
                         qPrintable(text.name() + u' ' + ground.name()));
        }
    }
};
METRO_SUITE(AccessibilityTest)

} // namespace metro::test

#include "accessibility_test.moc"
