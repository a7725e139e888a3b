#include "ui/panels/pile_view.h"

#include "core/text/languages.h"
#include "ui/board/tile_painter.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"

#include <QPainter>

namespace metro {

PileView::PileView(const TurnController &turn, QWidget *parent)
    : QWidget(parent)
    , m_turn(turn)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&turn, &TurnController::changed, this, &PileView::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void PileView::refresh()
{
    const InLanguage theirs(m_turn.reader().language);
    nameAloud(this, tr("%n tile(s) in the pile", nullptr, m_turn.table().position().pileSize()));
    setFixedSize(sizeHint());
    update();
}

Hand PileView::keptTiles() const
{
    return m_turn.canAct() && m_turn.table().position().hasDrawn() ? m_turn.knowledge().hand
                                                                   : Hand();
}

QSize PileView::sizeHint() const
{
    const int side = fontMetrics().height() * 9 / 4;
    return {side + keptTiles().size() * side * 9 / 8, side};
}

void PileView::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const int count = m_turn.table().position().pileSize();
    const qreal step = (height() - 2) / 16.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    QRectF card(1 + 2 * step, 1 + 2 * step, 14 * step, 14 * step);
    painter.setPen(QPen(count > 0 ? theme.brass : theme.mutedText, step / 3,
                        count > 0 ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(count > 0 ? theme.frame : theme.card);
    for (int depth = std::clamp(count, 1, 3); depth > 0; --depth) {
        painter.drawRoundedRect(card, 1.5 * step, 1.5 * step);
        if (depth > 1)
            card.translate(-step, -step);
    }
    drawCentredText(painter, card.center(), QString::number(count), drawingFont(qRound(7 * step)),
                    count > 0 ? theme.brass : theme.mutedText);

    QRectF place(0, 1, height() - 2, height() - 2);
    for (const Tile tile : keptTiles()) {
        place.translate(height() * 9.0 / 8, 0);
        paintTile(painter, theme, place, tile);
    }
}

} // namespace metro

#include "moc_pile_view.cpp"
