#pragma once

#include <QWidget>

namespace metro::test {

/// A run of letters as it reached the screen, in the coordinates of its widget.
struct PaintedText {
    QString text;
    QRectF ink;
    qreal pixelSize = 0;
    /// The widget's own area, less what its painter clipped away.
    QRectF room;
};

/// All text that @p widget paints itself, whether through the style or with its own painter.
QList<PaintedText> paintedTextOf(QWidget &widget);

} // namespace metro::test
