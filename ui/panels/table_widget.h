#pragma once

#include "ui/panels/status_line.h"

class QScrollArea;
class QVBoxLayout;

namespace metro {

/// A board with a column of cards beside it and a sentence below. The game, the tutorial and the
/// review each have one.
class TableWidget : public QWidget
{
    Q_OBJECT

public:
    TableWidget(TurnController &turn, const Preferences &preferences, QWidget *parent = nullptr);

    BoardView &board() const { return *m_board; }
    StatusLine &statusLine() const { return *m_status; }
    void addCard(QWidget *card);

    QSize minimumSizeHint() const override { return {760, 440}; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    BoardView *m_board;
    StatusLine *m_status;
    QScrollArea *m_side;
    QVBoxLayout *m_cards;
};

} // namespace metro
