#pragma once

#include "core/rules/board.h"
#include "ui/common/theme.h"

#include <QPointF>

class QPainter;

namespace metro {

struct SignExtras {
    bool isLit = false;
    /// The points that a running line is likely to bring.
    std::optional<int> worth{};
    bool showsPoints = true;

    bool operator==(const SignExtras &) const = default;
};

/// The enamel sign, the number and the buffer of @p station. While its @p line runs the train waits
/// there; afterwards the sign goes dark and shows the points.
void paintStation(QPainter &painter, const Theme &theme, Station station,
                  std::optional<Colour> owner, const Line &line, const SignExtras &extras = {});

/// A carriage from above, 32 units long, heading along @p angle: degrees anticlockwise from the
/// right.
void paintTrain(QPainter &painter, const Theme &theme, Colour colour, QPointF centre, qreal angle);

} // namespace metro
