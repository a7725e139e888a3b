#include "ui/common/fitted_label.h"

#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace metro {

FittedLabel::FittedLabel(Face face, qreal lines, QWidget *parent)
    : QLabel(parent)
    , m_face(face)
    , m_lines(lines)
{
    setTextFormat(Qt::PlainText);
}

void FittedLabel::setLarge(bool isLarge)
{
    if (std::exchange(m_isLarge, isLarge) != isLarge)
        update();
}

void FittedLabel::setInk(const QColor &ink)
{
    if (std::exchange(m_ink, ink) != ink)
        update();
}

QSize FittedLabel::minimumSizeHint() const
{
    return {4 * fontMetrics().height(), qCeil(m_lines * fontMetrics().height())};
}

void FittedLabel::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const int size = fontInfo().pixelSize();
    TextStyle style{font(), m_face == Face::OnGround ? theme.onFrame : theme.mutedText,
                    alignment() & Qt::AlignHorizontal_Mask};
    style.font.setPixelSize(size);
    if (m_face == Face::Heading) {
        const QFont heading =
            theme.isPlain ? drawingFont(size * 3 / 2) : headingFont(size * 15 / 8);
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
