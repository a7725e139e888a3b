#include "ui/common/card.h"

#include "ui/common/language_and_look.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QPixmapCache>

namespace metro {

void keepOnGround(QWidget *widget)
{
    followLanguageAndLook(widget, [widget] {
        const Theme &theme = Theme::current();
        QPalette palette;
        for (const auto role : {QPalette::Window, QPalette::Button})
            palette.setColor(role, theme.ground);
        for (const auto role : {QPalette::WindowText, QPalette::ButtonText, QPalette::Text}) {
            palette.setColor(role, theme.onFrame);
            palette.setColor(QPalette::Disabled, role, blend(theme.onFrame, theme.ground, 0.45F));
        }
        widget->setPalette(palette);
    });
}

void paintCard(QPainter &painter, const QWidget &widget, const QColor &colour)
{
    const Theme &theme = Theme::current();
    const int line = widget.fontMetrics().height();
    const qreal ratio = widget.devicePixelRatio();
    // A small card is painted once and then stretched, since a large smooth outline is slow.
    const QString key =
        QString::asprintf("card %x %x %d %g", colour.rgb(), theme.brass.rgb(), line, ratio);
    QPixmap small;
    if (!QPixmapCache::find(key, &small)) {
        const QRect rect(0, 0, 3 * line, 3 * line);
        const qreal unit = line / 18.0;
        const qreal inset = qRound(4 * unit) + 0.5;
        small = QPixmap(rect.size() * ratio);
        small.setDevicePixelRatio(ratio);
        small.fill(Qt::transparent);
        QPainter corners(&small);
        corners.setRenderHint(QPainter::Antialiasing);
        corners.setPen(Qt::NoPen);
        corners.setBrush(colour);
        corners.drawRoundedRect(rect, 12 * unit, 12 * unit);
        corners.setPen(QPen(blend(theme.brass, theme.card, 0.6F), unit));
        if (!theme.isPlain)
            corners.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), 8 * unit,
                                    8 * unit);
        corners.end();
        QPixmapCache::insert(key, small);
    }
    const auto cuts = [border = line * 3 / 4](int length) {
        return std::array{0, border, length - border, length};
    };
    const auto part = [&cuts](QSize size, int column, int row) {
        const std::array xs = cuts(size.width());
        const std::array ys = cuts(size.height());
        return QRectF(QPointF(xs[column], ys[row]), QPointF(xs[column + 1], ys[row + 1]));
    };
    for (int index = 0; index < 9; ++index) {
        const QRectF target = part(widget.size(), index % 3, index / 3);
        if (index == 4)
            painter.fillRect(target, colour);
        else
            painter.drawPixmap(target, small,
                               QTransform::fromScale(ratio, ratio)
                                   .mapRect(part(QSize(3, 3) * line, index % 3, index / 3)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintCard(painter, *this, Theme::current().card);
}

void NoteCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintCard(painter, *this, Theme::current().activeRow);
}

} // namespace metro

#include "moc_card.cpp"
