#pragma once

#include "ui/board/board_view.h"

#include <QWidget>

namespace metro {

/// What is pointed at, in words: a row for each line that the previewed tile would change, or a
/// sentence on a track or a refused square. A child gets signs and no words. It makes do with
/// whatever room it gets.
class EffectList : public QWidget
{
    Q_OBJECT

public:
    explicit EffectList(BoardView &board, QWidget *parent = nullptr);

    /// Whether it has something to say about what is pointed at.
    bool isPointing() const { return m_isPointing; }

    /// Shown while nothing is pointed at, in place of the usual invitation.
    void setIdleText(const QString &text);

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Row {
        Colour colour;
        QString line;
        QString outcome;
        /// For a narrow list, where the emblem alone tells the owner.
        QString shortLine;
        QString shortOutcome;

        bool operator==(const Row &) const = default;
    };

    std::vector<Row> rowsFor(const Move &move) const;
    void refresh();
    static void paintRow(QPainter &painter, const QRectF &rect, const Row &row, int size,
                         bool isShort);

    BoardView &m_board;
    const TurnController &m_turn;
    std::vector<Row> m_rows;
    std::optional<Balance> m_balance;
    QString m_idleText;
    bool m_isPointing = false;
};

} // namespace metro
