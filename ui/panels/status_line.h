#pragma once

#include "core/text/narrator.h"
#include "ui/panels/table_announcer.h"

#include <QLabel>

namespace metro {

/// The sentence under the board. It owns the announcer, which is its spoken counterpart.
class StatusLine : public QLabel
{
    Q_OBJECT

public:
    explicit StatusLine(BoardView &board, QWidget *parent = nullptr);

    /// For a table whose own panel explains the advice and the move.
    void setQuiet(bool quiet);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    using Telling = QString (Narrator::*)(const Position &, const Move &) const;

    void refresh();
    QString lastMoves(Telling tell) const;
    bool fits(const QString &message) const;
    QString adviceText() const;

    BoardView &m_board;
    const TurnController &m_turn;
    const PublicTable &m_table;
    TableAnnouncer *m_announcer;
    bool m_quiet = false;
};

} // namespace metro
