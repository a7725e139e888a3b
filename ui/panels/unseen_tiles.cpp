#include "ui/panels/unseen_tiles.h"

#include "core/text/advice_text.h"
#include "core/text/spoken_text.h"
#include "ui/board/grade_sign.h"
#include "ui/board/tile_painter.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"

#include <QPainter>

#include <numeric>

namespace metro {

UnseenTiles::UnseenTiles(const TurnController &turn, QWidget *parent)
    : QWidget(parent)
    , m_turn(turn)
{
    const auto refresh = [this] {
        const TileCounts unseen = m_turn.unseen();
        describeAloud(this, odds() ? AdviceText::drawCount(*odds())
                                   : SpokenText::tilesLeft(countOf(unseen)));
        update();
    };
    connect(&turn, &TurnController::changed, this, refresh);
    followLanguageAndLook(this, refresh);
}

const DrawOdds *UnseenTiles::odds() const
{
    const std::optional<Advice> &advice = m_turn.advice();
    return advice && advice->odds ? &*advice->odds : nullptr;
}

void UnseenTiles::paintEvent(QPaintEvent * /*event*/)
{
    constexpr qreal gap = 5;
    const qreal largestTile = 4 * fontMetrics().height();
    const qreal caption = fontMetrics().height();
    int columns = 1;
    qreal size = 0;
    for (const int candidate : {6, 8, 12}) {
        const int rows = designCount / candidate;
        const qreal fitting = std::min({qreal(width()) / candidate - gap,
                                        qreal(height()) / rows - caption - gap, largestTile});
        if (fitting > size) {
            size = fitting;
            columns = candidate;
        }
    }

    const Theme &theme = Theme::current();
    const TileCounts unseen = odds() ? odds()->unseen : m_turn.unseen();
    const qreal stride = qreal(width()) / columns;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int design = 0; design < designCount; ++design) {
        const int row = design / columns;
        const QRectF tile(design % columns * stride + (stride - size) / 2,
                          row * (size + caption + gap) + 1, size, size);
        painter.setOpacity(unseen[design] > 0 ? 1 : 0.2);
        paintTile(painter, theme, tile, Tile(design));
        painter.setOpacity(1);
        if (odds() && unseen[design] > 0) {
            const Grade grade =
                odds()->betterDesigns.contains(design) ? Grade::Good : Grade::Blunder;
            painter.setPen(QPen(colourOfGrade(grade), 2));
            painter.setBrush(withAlpha(colourOfGrade(grade), 0.25F));
            painter.drawRoundedRect(tile, 3, 3);
            paintGradeSign(painter, tile.bottomRight() + QPointF(-0.2, -0.1) * caption,
                           0.36 * caption, grade);
        }
        painter.setPen(theme.mutedText);
        painter.drawText(
            QRectF(tile.bottomLeft(), QSizeF(size, caption)), Qt::AlignCenter | Qt::TextDontClip,
            unseen[design] > 0 ? QString::number(unseen[design]) : QStringLiteral("–"));
    }
}

} // namespace metro

#include "moc_unseen_tiles.cpp"
