#pragma once

#include "core/text/spoken_text.h"
#include "ui/board/board_scene.h"
#include "ui/common/wheel_notches.h"

#include <QGraphicsView>

namespace metro {

/// Shows the scene as large as fits, and turns mouse, touch and keys into calls of the controller.
class BoardView : public QGraphicsView
{
    Q_OBJECT

public:
    /// What a key can ask to have spoken.
    enum class Question : std::uint8_t {
        Hand,
        Standing,
        LastMoves,
        SquareInDetail,
        WhyNoTurning,
        NextTileLeft,
        PreviousTileLeft
    };

    BoardView(TurnController &turn, const Preferences &preferences, QWidget *parent = nullptr);

    BoardScene &boardScene() { return m_scene; }
    TurnController &turn() const { return m_turn; }
    /// In the viewport's coordinates, which are also the widget's.
    QRect rectOf(Square square) const;

    /// The square of the keyboard's cursor, which shows once a key has been used.
    Square cursorSquare() const { return m_cursor; }
    /// A screen reader says the @p reason before the square.
    void moveCursorTo(Square square, const QString &reason = {});
    /// What lies on @p square, or what the picked tile would do there, in a few words.
    QString describe(Square square) const;
    /// For a task that speaks of colours, which a listener cannot see.
    void speakColours() { m_speaksColours = true; }
    /// Addresses whoever sits in the seat @p you.
    SpokenText wordsFor(Seat you) const;
    /// Reveals the hand if it is concealed, and otherwise lays the tile.
    void activate(Square square);

    /// What the keys do: see tableKeys().
    void stepCursor(Side towards);
    void jumpToLegalSquare(int direction);
    void stepThroughLines(int direction);
    /// To where the reader's lines wait, or those of their rivals.
    void jumpToLineHead(bool isOwn, int direction);
    void jumpToChange(int direction);
    /// Lays the tile at the cursor, or else plays the hint. It never reveals a hand.
    void confirm();

    /// For a tile that is dragged from the hand.
    void dragTo(QPoint globalPosition);
    void dropAt(QPoint globalPosition);

    QSize sizeHint() const override { return {640, 640}; }

signals:
    void asked(metro::BoardView::Question question);
    void pauseWanted();
    /// Enter was pressed on a finished board.
    void nextWanted();

protected:
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    void pointAt(QPoint position);
    void addShortcuts();
    void followPalette();
    void fitScene();
    /// The next of @p stops, or the first if the last jump went along others.
    int nextOf(const std::vector<int> &stops, int direction);

    TurnController &m_turn;
    BoardScene m_scene;
    Square m_cursor = 0;
    /// The square that has a screen reader's focus.
    std::optional<Square> m_readSquare;
    QString m_reason;
    Station m_steppedLine = noStation;
    /// The squares or lines that the last jump went along, and its place among them.
    std::vector<int> m_stops;
    int m_stop = 0;
    bool m_speaksColours = false;
    /// A finger has no hover, so its first tap on a square only previews.
    std::optional<Square> m_tapped;
    WheelNotches m_wheel;
};

} // namespace metro
