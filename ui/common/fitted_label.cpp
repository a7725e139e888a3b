#include "ui/common/fitted_label.h"

#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QResizeEvent>

namespace metro {

FittedLabel::FittedLabel(Face face, qreal lines, QWidget *parent)
    : QLabel(parent)
    , m_face(face)
    , m_lines(lines)
{
    setTextFormat(Qt::PlainText);
}

void FittedLabel::setLines(qreal lines)
{
    m_lines = lines;
    updateGeometry();
}

void FittedLabel::setLarge(bool isLarge)
{
    if (std::exchange(m_isLarge, isLarge) != isLarge) {
        updateGeometry();
        update();
    }
}

void FittedLabel::setInk(const QColor &ink)
{
    if (std::exchange(m_ink, ink) != ink)
        update();
}

QSize FittedLabel::minimumSizeHint() const
{
    const int line = fontMetrics().height();
    QFont smallest = font();
    smallest.setPixelSize(qCeil((m_isLarge ? 1.2 : 0.8) * fontInfo().pixelSize()));
    smallest.setBold(smallest.bold() || m_isLarge || m_face == Face::Heading);
    // Until it has been laid out, its width says nothing.
    const qreal needed = testAttribute(Qt::WA_Resized)
                             ? heightOfText(text(), smallest, std::max(width(), 4 * line))
                             : 0;
    return {4 * line, qCeil(std::max(m_lines * line, needed))};
}

void FittedLabel::resizeEvent(QResizeEvent *event)
{
    // A layout that is at work just now would not hear of it.
    if (event->size().width() != event->oldSize().width())
        QMetaObject::invokeMethod(this, &QWidget::updateGeometry, Qt::QueuedConnection);
}

void FittedLabel::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const int size = fontInfo().pixelSize();
    TextStyle style{font(), m_face == Face::OnGround ? theme.onFrame : theme.mutedText,
                    alignment() & Qt::AlignHorizontal_Mask};
    style.font.setPixelSize(size);
    if (m_face == Face::Heading) {
        const qreal scale = size * std::max(m_lines / 2.1, 1.0);
        const QFont heading =
            theme.isPlain ? drawingFont(qFloor(1.5 * scale)) : headingFont(qFloor(1.875 * scale));
        // The heading font's small capitals are hard to read when shrunk, so long text gets the
        // ordinary font.
        const bool isShort = QFontMetrics(heading).horizontalAdvance(text()) < 1.45 * width();
        style.font = isShort ? heading : drawingFont(size * 5 / 4);
        style.colour = theme.heading;
    }
    if (m_isLarge) {
        style.font = drawingFont(size * (m_face == Face::Heading ? 4 : 3) / 2,
                                 m_face == Face::Heading ? QFont::Bold : QFont::Medium);
        style.colour = m_face == Face::Text ? theme.text : style.colour;
    }
    if (m_ink.isValid())
        style.colour = m_ink;
    QPainter painter(this);
    drawFittedText(painter, rect(), text(), style);
}

} // namespace metro

#include "moc_fitted_label.cpp"
