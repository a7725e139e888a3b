#pragma once

#include "core/model/game_model.h"
#include "ui/board/board_view.h"
#include "ui/board/move_animator.h"

#include <QTimer>

namespace metro {

/// A small board that follows the settings. A tile can be laid on it, to try the animation and the
/// sound, and is then taken back.
class BoardSample : public QWidget
{
    Q_OBJECT

public:
    explicit BoardSample(const Preferences &preferences, QWidget *parent = nullptr);
    ~BoardSample() override;
    Q_DISABLE_COPY_MOVE(BoardSample)

    /// Shows the board as it is on this viewer's turn.
    void setViewer(const Viewer &viewer) { m_turn.setViewers({viewer}); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void begin();

    GameModel m_model;
    TurnController m_turn{m_model};
    BoardView *m_board;
    MoveAnimator *m_animator;
    QTimer m_restart;
};

} // namespace metro
