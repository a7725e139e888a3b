#include "ui/common/card.h"

#include "ui/common/language_and_look.h"
#include "ui/common/theme.h"

#include <QPainter>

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
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme &theme = Theme::current();
    const qreal unit = widget.fontMetrics().height() / 18.0;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(widget.rect(), 12 * unit, 12 * unit);
    painter.setBrush(Qt::NoBrush);
    if (theme.isPlain)
        return;
    const qreal inset = qRound(4 * unit) + 0.5;
    painter.setPen(QPen(blend(theme.brass, theme.card, 0.6F), unit));
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(inset, inset, -inset, -inset), 8 * unit,
                            8 * unit);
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
