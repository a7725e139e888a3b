#pragma once

#include "core/analysis/judge.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace metro {

/// Green, yellow, orange or red, in every theme.
QColor colourOfGrade(Grade grade);
/// A star, a tick, one or two exclamation marks or a cross, so that nobody depends on the colour.
void paintGradeSign(QPainter &painter, QPointF centre, qreal radius, Grade grade);

} // namespace metro
