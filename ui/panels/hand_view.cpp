#include "ui/panels/hand_view.h"

#include "ui/board/tile_painter.h"
#include "ui/common/widgets.h"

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
    const auto refresh = [this] {
        const Hand tiles = m_turn.tiles();
        setAccessibleName(tiles.empty()
                              ? tr("Tile, face down")
                              : tr("Tile %1 of %2").arg(m_turn.pickedSlot() + 1).arg(tiles.size()));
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

int HandView::slotAt(QPoint position) const
{
    return rect().contains(position) ? position.x() * slotCount() / width() : -1;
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

} // namespace metro
