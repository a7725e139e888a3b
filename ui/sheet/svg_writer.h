#pragma once

#include <QByteArray>
#include <QSize>

#include <functional>

class QPainter;

namespace metro {

/// An SVG document of what @p paint draws on a page of @p size. Text becomes outlines, so the
/// document needs no font. Of QPainter's brushes it knows colours and linear and radial gradients.
QByteArray svgOf(QSize size, const std::function<void(QPainter &)> &paint);

} // namespace metro
