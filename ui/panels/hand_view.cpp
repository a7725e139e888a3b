#include "ui/panels/hand_view.h"

#include "ui/board/tile_painter.h"
#include "ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace metro {

namespace {

constexpr int slotMargin = 4;

} // namespace

HandView::HandView(TurnController &turn, QWidget *parent)
    : QWidget(parent)
    , m_turn(turn)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setContextMenuPolicy(Qt::PreventContextMenu);
    const auto refresh = [this] {
        const Hand tiles = m_turn.tiles();
        setAccessibleName(tiles.empty()
                              ? tr("Tile, face down")
                              : tr("Tile %1 of %2").arg(m_turn.pickedSlot() + 1).arg(tiles.size()));
        setCursor(m_turn.canAct() || m_turn.isConcealed() ? Qt::PointingHandCursor
                                                          : Qt::ArrowCursor);
        updateGeometry();
        update();
    };
    connect(&turn, &TurnController::changed, this, refresh);
    keepTranslated(this, refresh);
}

int HandView::slotCount() const
{
    return m_turn.table().position().rules().handSize;
}

int HandView::tileSize() const
{
    constexpr std::array sizeByCount{104, 72, 58};
    return sizeByCount[slotCount() - 1];
}

QSize HandView::sizeHint() const
{
    const int slot = tileSize() + 2 * slotMargin;
    return {slot * slotCount(), slot};
}

QRect HandView::slotRect(int slot) const
{
    return {slot * (tileSize() + 2 * slotMargin) + slotMargin, slotMargin, tileSize(), tileSize()};
}

void HandView::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(palette());
    const Position &position = m_turn.table().position();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    const Hand tiles = m_turn.tiles();
    if (tiles.empty()) {
        const int left = tileCount - position.tilesLaid();
        const int held =
            std::min(slotCount(), (left + position.playerCount() - 1) / position.playerCount());
        for (int slot = 0; slot < (position.hasDrawn() ? 1 : held); ++slot)
            paintTileBack(painter, theme, slotRect(slot));
    }
    for (int slot = 0; slot < tiles.size(); ++slot) {
        const bool isPicked = slot == m_turn.pickedSlot();
        paintTile(painter, theme, slotRect(slot), tiles[slot], isPicked ? m_turn.turns() : 0);
        if (isPicked && tiles.size() > 1) {
            painter.setPen(QPen(theme.accent, 3));
            painter.drawRoundedRect(slotRect(slot).adjusted(-2, -2, 2, 2), 6, 6);
        }
    }
}

void HandView::mousePressEvent(QMouseEvent *event)
{
    const int slot = event->pos().x() * slotCount() / width();
    m_holdsTile = event->button() == Qt::LeftButton && slot < m_turn.tiles().size();
    m_turn.pick(slot);
    if (event->button() == Qt::RightButton)
        m_turn.rotate();
    m_turn.reveal();
}

void HandView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_holdsTile || !m_turn.canAct())
        return;
    if (cursor().shape() != Qt::BitmapCursor) {
        QPixmap picture(40, 40);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paintTile(painter, Theme::of(palette()), picture.rect(), m_turn.placementAt(0).tile,
                  m_turn.turns());
        painter.end();
        setCursor(QCursor(picture));
    }
    emit dragged(event->globalPosition().toPoint());
}

void HandView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_holdsTile, false)) {
        setCursor(Qt::PointingHandCursor);
        emit dropped(event->globalPosition().toPoint());
    }
}

void HandView::wheelEvent(QWheelEvent *event)
{
    m_turn.rotate(-event->angleDelta().y() / QWheelEvent::DefaultDeltasPerStep);
}

} // namespace metro
