#pragma once

#include "ui/board/board_view.h"

#include <QWidget>

namespace metro {

/// What is pointed at, in words: a row for each line that the previewed tile would change, or a
/// sentence on a track or a refused square. It makes do with whatever room it gets.
class EffectList : public QWidget
{
    Q_OBJECT

public:
    explicit EffectList(BoardView &board, QWidget *parent = nullptr);

    /// Whether it has something to say about what is pointed at.
    bool isPointing() const { return m_isPointing; }

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Row {
        Colour colour;
        QString line;
        QString outcome;

        bool operator==(const Row &) const = default;
    };

    void refresh();
    void paintRow(QPainter &painter, const QRectF &rect, const Row &row, int size) const;

    BoardView &m_board;
    const TurnController &m_turn;
    std::vector<Row> m_rows;
    bool m_isPointing = false;
};

} // namespace metro
