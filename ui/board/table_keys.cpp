#include "ui/board/table_keys.h"

#include "ui/board/board_view.h"

namespace metro {

namespace {

int forwardsOrBack(int which)
{
    return which == 0 ? 1 : -1;
}

} // namespace

QString TableKey::translatedMeaning() const
{
    return QCoreApplication::translate("TableKeys", meaning);
}

std::span<const TableKey> tableKeys()
{
    using enum TableKey::Kind;
    // clang-format off
    static const std::vector<TableKey> rows{
        {{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left}, Step,
         QT_TRANSLATE_NOOP("TableKeys", "Move the cursor"),
         [](BoardView &board, Side side) { board.stepCursor(side); }},
        {{Qt::Key_N, Qt::SHIFT | Qt::Key_N}, Step,
         QT_TRANSLATE_NOOP("TableKeys", "Next or previous legal square"),
         [](BoardView &board, int which) { board.jumpToLegalSquare(forwardsOrBack(which)); }},
        {{Qt::Key_G, Qt::SHIFT | Qt::Key_G}, Step, QT_TRANSLATE_NOOP("TableKeys", "Squares where the tile changes a line, the greatest change first"),
         [](BoardView &board, int which) { board.jumpToChange(forwardsOrBack(which)); }},
        {{Qt::Key_O, Qt::SHIFT | Qt::Key_O}, Step, QT_TRANSLATE_NOOP("TableKeys", "Where your own lines wait, the longest first"),
         [](BoardView &board, int which) { board.jumpToLineHead(true, forwardsOrBack(which)); }},
        {{Qt::Key_E, Qt::SHIFT | Qt::Key_E}, Step, QT_TRANSLATE_NOOP("TableKeys", "Where your opponents’ lines wait, the longest first"),
         [](BoardView &board, int which) { board.jumpToLineHead(false, forwardsOrBack(which)); }},
        {{Qt::Key_Return, Qt::Key_Enter}, Act, QT_TRANSLATE_NOOP("TableKeys", "Lay the tile, or play the hint"),
         [](BoardView &board, int) { board.confirm(); }},
        {{Qt::Key_Space}, Act, QT_TRANSLATE_NOOP("TableKeys", "Show your tiles"),
         [](BoardView &board, int) { board.turn().reveal(); }},
        {{Qt::Key_V}, Held, QT_TRANSLATE_NOOP("TableKeys", "Show your tiles while it is held"),
         [](BoardView &board, int) { board.turn().beginPeek(); }},
        {{Qt::Key_C}, Shortcut, QT_TRANSLATE_NOOP("TableKeys", "Hide your tiles again"),
         [](BoardView &board, int) { board.turn().conceal(); }},
        {{Qt::Key_D}, Shortcut, QT_TRANSLATE_NOOP("TableKeys", "Draw a tile"),
         [](BoardView &board, int) { board.turn().draw(); }},
        {{Qt::Key_R, Qt::SHIFT | Qt::Key_R}, Shortcut, QT_TRANSLATE_NOOP("TableKeys", "Turn the tile"),
         [](BoardView &board, int which) {
             if (!board.turn().table().position().rules().rotation)
                 emit board.asked(BoardView::Question::WhyNoTurning);
             board.turn().rotate(forwardsOrBack(which));
         }},
        {{Qt::Key_T}, Shortcut, QT_TRANSLATE_NOOP("TableKeys", "Pick another tile"),
         [](BoardView &board, int) {
             // With no other tile to pick, a listener hears the one that they have.
             if (board.turn().canAct() && !board.turn().keepsSecrets() && board.turn().tiles().size() == 1)
                 emit board.asked(BoardView::Question::Hand);
             board.turn().pickNext();
         }},
        {{Qt::Key_L, Qt::SHIFT | Qt::Key_L}, Step,
         QT_TRANSLATE_NOOP("TableKeys", "Light the next or previous line"),
         [](BoardView &board, int which) { board.stepThroughLines(forwardsOrBack(which)); }},
        {{Qt::Key_A}, Shortcut, QT_TRANSLATE_NOOP("TableKeys", "Light all your running lines"),
         [](BoardView &board, int) { board.boardScene().lightOwnLines(!board.boardScene().lightsOwnLines()); }},
        {{Qt::Key_P}, Shortcut, QT_TRANSLATE_NOOP("TableKeys", "Pause or continue the computers"),
         [](BoardView &board, int) { emit board.pauseWanted(); }},
        {{Qt::Key_I}, Shortcut, QT_TRANSLATE_NOOP("TableKeys", "Screen reader: your tiles"),
         [](BoardView &board, int) { emit board.asked(BoardView::Question::Hand); }},
        {{Qt::Key_W}, Shortcut, QT_TRANSLATE_NOOP("TableKeys", "Screen reader: this square in full"),
         [](BoardView &board, int) { emit board.asked(BoardView::Question::SquareInDetail); }},
        {{Qt::Key_U, Qt::SHIFT | Qt::Key_U}, Shortcut, QT_TRANSLATE_NOOP("TableKeys", "Screen reader: the tiles left, one kind at a time"),
         [](BoardView &board, int which) { emit board.asked(which == 0 ? BoardView::Question::NextTileLeft : BoardView::Question::PreviousTileLeft); }},
        {{Qt::Key_S}, Shortcut, QT_TRANSLATE_NOOP("TableKeys", "Screen reader: scores and pile"),
         [](BoardView &board, int) { emit board.asked(BoardView::Question::Standing); }},
        {{Qt::Key_M}, Shortcut, QT_TRANSLATE_NOOP("TableKeys", "Screen reader: last moves, or the task"),
         [](BoardView &board, int) { emit board.asked(BoardView::Question::LastMoves); }},
    };
    // clang-format on
    return rows;
}

} // namespace metro
