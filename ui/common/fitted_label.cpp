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

QSize FittedLabel::minimumSizeHint() const
{
    return {4 * fontMetrics().height(), qCeil(m_lines * fontMetrics().height())};
}

void FittedLabel::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(palette());
    const int size = fontInfo().pixelSize();
    TextStyle style{font(), m_face == Face::OnGround ? theme.onFrame : theme.mutedText,
                    alignment() & Qt::AlignHorizontal_Mask};
    style.font.setPixelSize(size);
    if (m_face == Face::Heading) {
        const QFont heading =
            theme.isPlain ? drawingFont(size * 3 / 2) : headingFont(size * 15 / 8);
        // Small capitals don't bear much shrinking.
        const bool isShort = QFontMetrics(heading).horizontalAdvance(text()) < 1.45 * width();
        style.font = isShort ? heading : drawingFont(size * 5 / 4);
        style.colour = theme.heading;
    }
    QPainter painter(this);
    drawFittedText(painter, rect(), text(), style);
}

} // namespace metro
