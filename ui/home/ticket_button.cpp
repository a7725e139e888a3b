#include "ui/home/ticket_button.h"

#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/labels.h"
#include "ui/common/speech.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace metro {

TicketButton::TicketButton(const char *name)
{
    setObjectName(name);
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
}

void TicketButton::setTexts(const QString &title, const QString &sentence)
{
    m_title = title;
    m_sentence = sentence;
    setText(withoutMnemonics(title));
    describeAloud(this, sentence);
    update();
}

QSize TicketButton::sizeHint() const
{
    return QSize(25, 6) * fontMetrics().height() / 2;
}

void TicketButton::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    const bool isTicket = icon().isNull();
    const QRectF box = QRectF(rect()).adjusted(1, 1, -1, -1);
    QPainterPath shape;
    shape.addRoundedRect(box, 0.4 * line, 0.4 * line);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(shape, underMouse() || isTicket ? theme.activeRow : theme.card);
    QRectF words = box.adjusted(line, line / 4, -line / 3, -line / 4);
    if (isTicket) {
        painter.setClipPath(shape);
        painter.fillRect(QRectF(0, 0, (underMouse() ? 0.75 : 0.55) * line, height()), theme.arrow);
        painter.setClipping(false);
    } else {
        const QRect portrait = QRectF(0.35 * line, 0.3 * line, 2.4 * line, 2.4 * line).toRect();
        icon().paint(&painter, portrait);
        words.setLeft(portrait.right() + line / 3);
    }
    painter.strokePath(shape, QPen(theme.brass, 1.5));
    const int size = fontInfo().pixelSize();
    words.setHeight(words.height() / 2);
    drawFittedText(painter, words.adjusted(0, 0, menu() ? -line : 0, 0), m_title,
                   {drawingFont(size), theme.text});
    drawFittedText(painter, words.translated(0, words.height()), m_sentence,
                   {drawingFont(size * 9 / 10, QFont::Normal), theme.text});
    if (menu()) {
        const QPointF tip(words.right() - line / 2, words.center().y() + line / 5);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.text);
        painter.drawPolygon(
            QPolygonF{tip, tip + QPointF(-0.28, -0.36) * line, tip + QPointF(0.28, -0.36) * line});
    }
}

} // namespace metro

#include "moc_ticket_button.cpp"
