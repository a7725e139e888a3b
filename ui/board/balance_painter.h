#pragma once

#include "core/rules/route.h"

#include <QRectF>

class QPainter;

namespace metro {

/// What a tile gives and takes, for somebody who does not read: a green sign that smiles and a red
/// one that frowns, each with its points and with a stop sign for the trains that it halts. They
/// stand in the middle of @p area, as high as that is.
void paintBalance(QPainter &painter, const QRectF &area, const Balance &balance);

/// A tick on the square that a child must click again.
void paintTick(QPainter &painter, QPointF centre, qreal radius);

} // namespace metro
