#pragma once

#include "ui/common/theme.h"

#include <QFont>

class QPainter;
class QRectF;

namespace metro {

struct TextStyle {
    int size = 15;
    QFont::Weight weight = QFont::Normal;
    /// Text is centred from top to bottom, unless this is Qt::AlignTop.
    Qt::Alignment alignment = Qt::AlignLeft;
    QColor colour = Theme::light().text;
};

/// Wraps, and then shrinks, until all of @p text fits @p rect: a name is never cut.
void write(QPainter &painter, const QRectF &rect, const QString &text, const TextStyle &style);

} // namespace metro
