#pragma once

#include "ui/board/board_view.h"

namespace metro {

/// Tells screen readers what happens at a table, each thing once, and answers the keys that ask. It
/// speaks the language of the person to move.
class TableAnnouncer : public QObject
{
public:
    TableAnnouncer(BoardView &board, QObject *parent);

    /// A quiet announcer leaves it to the page to announce new positions and advice.
    void setQuiet(bool quiet) { m_quiet = quiet; }
    /// False where a task counts its own points.
    void setTellsScores(bool tells) { m_tellsScores = tells; }

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// What a listener knows of the hand.
    struct HandState {
        bool isConcealed = false;
        bool canAct = false;
        int slot = 0;
        int turns = 0;

        bool operator==(const HandState &) const = default;
    };

    SpokenText wordsAt(const Position &position, Seat you = nobody) const;
    void say(const QString &sentence);
    HandState handState() const;
    void tellMove();
    void tellAdvice();
    /// Calls catchUp() after the current event, so that several changes are announced as one.
    void catchUpSoon();
    void catchUp();
    void tellHand(const std::optional<HandState> &told);
    void answer(BoardView::Question question);
    void readHand();
    void readLastMoves();
    void readSquare();
    void readTileLeft(int direction);

    BoardView &m_board;
    const TurnController &m_turn;
    const PublicTable &m_table;
    bool m_quiet = false;
    bool m_tellsScores = true;
    bool m_isBehind = false;
    bool m_hasJumped = false;
    bool m_hasToldKey = false;
    bool m_hasToldHowToPlay = false;
    /// The place in the list of tiles left that was read last.
    std::optional<int> m_readTile;
    std::optional<HandState> m_toldHand;
};

} // namespace metro
