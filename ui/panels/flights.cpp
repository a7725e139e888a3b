#include "ui/panels/flights.h"

#include "ui/board/tile_painter.h"
#include "ui/board/timing.h"
#include "ui/common/fonts.h"
#include "ui/panels/hand_view.h"
#include "ui/panels/player_row.h"
#include "ui/panels/table_widget.h"

#include <QPainter>
#include <QPropertyAnimation>

namespace metro {

namespace {

/// Crosses the table once and deletes itself. Clicks go through it.
class Flyer : public QWidget
{
public:
    using Drawing = std::function<void(QPainter &, const Theme &, const QRectF &)>;

    Flyer(TableWidget &table, Drawing drawing)
        : QWidget(&table)
        , m_drawing(std::move(drawing))
        , m_speed(std::max(table.animator().speed(), 1.0))
    {
        setObjectName("flyer");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        connect(&table.animator(), &MoveAnimator::stopped, this, &QWidget::hide);
    }

    void fly(const QRect &from, const QRect &to, int time)
    {
        auto *flight = new QPropertyAnimation(this, "geometry", this);
        flight->setStartValue(from);
        flight->setEndValue(to);
        flight->setDuration(qRound(time / m_speed));
        flight->setEasingCurve(QEasingCurve::InOutQuad);
        connect(flight, &QAbstractAnimation::finished, this, &QObject::deleteLater);
        flight->start();
        show();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        m_drawing(painter, Theme::current(), QRectF(rect()).adjusted(1, 1, -1, -1));
    }

private:
    Drawing m_drawing;
    qreal m_speed;
};

void slideTile(TableWidget &table, const Move &move)
{
    const auto *hand = table.findChild<HandView *>();
    if (!hand)
        return;
    const QRect from = hand->rectOfLastPick().translated(hand->mapTo(&table, QPoint()));
    auto *tile =
        new Flyer(table, [move](QPainter &painter, const Theme &theme, const QRectF &rect) {
            paintTile(painter, theme, rect, move.tile, move.turns);
        });
    tile->fly(from, table.board().rectOf(move.square).translated(table.board().pos()),
              timing::slide);
}

void flyPoints(TableWidget &table, Seat owner, int points, QPointF scenePosition)
{
    const QList<PlayerRow *> rows = table.findChildren<PlayerRow *>();
    const auto found = std::ranges::find(rows, owner, &PlayerRow::seat);
    if (found == rows.end() || !(*found)->isVisible())
        return;
    const PlayerRow *row = *found;
    const Colour colour = table.board().turn().table().position().seating().colourOf(owner);
    auto *token = new Flyer(
        table, [colour, points](QPainter &painter, const Theme &theme, const QRectF &rect) {
            painter.setPen(QPen(theme.owner(colour).edge, 2));
            painter.setBrush(theme.owner(colour).fill);
            painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
            drawCentredText(painter, rect.center(), u'+' + QString::number(points),
                            drawingFont(qRound(0.7 * rect.height())), theme.owner(colour).ink);
        });
    QRect from(QPoint(), QSize(14, 8) * table.fontMetrics().height() / 5);
    QRect to = from;
    from.moveCenter(table.board().mapFromScene(scenePosition) + table.board().pos());
    to.moveCenter(row->mapTo(&table, row->markerPosition().toPoint()));
    token->fly(from, to, timing::flight);
}

} // namespace

void showFlights(TableWidget &table)
{
    QObject::connect(&table.animator(), &MoveAnimator::tileLeavesHand, &table,
                     [&table](const Move &move) { slideTile(table, move); });
    QObject::connect(&table.animator(), &MoveAnimator::trainArrived, &table,
                     [&table](Seat owner, int points, QPointF position) {
                         flyPoints(table, owner, points, position);
                     });
}

} // namespace metro
