#pragma once

#include <QColor>
#include <QFont>

class QPainter;
class QRectF;

namespace metro {

struct TextStyle {
    /// With a size in pixels.
    QFont font;
    QColor colour;
    /// Text is centred from top to bottom, unless this is Qt::AlignTop.
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// Wraps, and then shrinks, until all of @p text fits @p rect: a name is never cut.
void drawFittedText(QPainter &painter, const QRectF &rect, const QString &text,
                    const TextStyle &style);

/// The height of @p text in @p font, wrapped to @p width.
qreal heightOfText(const QString &text, const QFont &font, qreal width);

} // namespace metro
