#pragma once

#include <QFont>

class QColor;
class QPainter;
class QPointF;

/// Text is in Cabin and headings in Irianis ADF Style. A missing one falls back to the desktop's.

namespace metro {

struct Theme;

/// Makes known the fonts in the folder `fonts` beside the program, where the Windows package has
/// them.
void loadCarriedFonts();

/// The application's font: @p desktop in Metro's face, @p scale times as large.
QFont textFont(const QFont &desktop, qreal scale);

QFont scaledFont(QFont font, qreal scale);

/// These have a size in the painter's own units.
QFont drawingFont(int size, QFont::Weight weight = QFont::Bold);
QFont headingFont(int size);
/// The heading's face, unless the @p theme is a plain one.
QFont figureFont(const Theme &theme, int size);

/// Centres one line of text on @p centre.
void drawCentredText(QPainter &painter, QPointF centre, const QString &text, const QFont &font,
                     const QColor &colour);

} // namespace metro
