#include "ui/panels/hand_view.h"

#include "core/text/languages.h"
#include "ui/board/tile_painter.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"
#include "ui/common/speech.h"

#include <QPainter>

namespace metro {

HandView::HandView(TurnController &turn, QWidget *parent)
    : QWidget(parent)
    , m_turn(turn)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&turn, &TurnController::changed, this, [this] {
        m_lastPick = std::exchange(m_pick, m_turn.pickedSlot());
        refresh();
    });
    followLanguageAndLook(this, [this] { refresh(); });
}

void HandView::refresh()
{
    const InLanguage theirs(m_turn.reader().language);
    const Hand tiles = m_turn.tiles();
    nameAloud(this, tiles.empty()
                        ? tr("Tile, face down")
                        : tr("Tile %1 of %2").arg(m_turn.pickedSlot() + 1).arg(tiles.size()));
    update();
}

int HandView::slotCount() const
{
    return m_turn.table().position().rules().handSize;
}

void HandView::fitInto(QSize room)
{
    m_tileSize =
        std::max(qRound(std::min(room.width() / (1.1 * slotCount()), room.height() / 1.1)), 24);
    updateGeometry();
}

QSize HandView::sizeHint() const
{
    return QSize(slotCount(), 1) * (m_tileSize + 2 * margin());
}

QRect HandView::slotRect(int slot) const
{
    return {slot * (m_tileSize + 2 * margin()) + margin(), margin(), m_tileSize, m_tileSize};
}

int HandView::slotAt(QPoint point) const
{
    const int slot = point.x() / (m_tileSize + 2 * margin());
    return slot < slotCount() ? slot : -1;
}

void HandView::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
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
    if (m_turn.isConcealed()) {
        const int inset = m_tileSize / 9;
        paintMedallion(painter, theme, slotRect(0).adjusted(inset, inset, -inset, -inset),
                       faceAt(m_turn.table().players(), position.turn()),
                       position.seating().colourOf(position.turn()));
    }
    for (int slot = 0; slot < tiles.size(); ++slot) {
        const bool isPicked = slot == m_turn.pickedSlot();
        const qreal corner = 0.08 * m_tileSize;
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(Qt::black, 0.16F));
        painter.drawRoundedRect(slotRect(slot).translated(margin() / 3, margin() * 2 / 3), corner,
                                corner);
        paintTile(painter, theme, slotRect(slot), tiles[slot], isPicked ? m_turn.turns() : 0);
        if (isPicked && tiles.size() > 1) {
            painter.setPen(QPen(theme.accent, 0.8 * margin()));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(slotRect(slot)).adjusted(-1, -1, 1, 1), corner, corner);
        }
    }
}

} // namespace metro

#include "moc_hand_view.cpp"
