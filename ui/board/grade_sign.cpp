#include "ui/board/grade_sign.h"

#include "ui/common/star.h"

#include <QPainter>
#include <QPainterPath>

namespace metro {

QColor colourOfGrade(Grade grade)
{
    if (grade <= Grade::Good)
        return {0x1a, 0x7f, 0x3c};
    return grade == Grade::Inaccuracy ? QColor(0xf0, 0xa8, 0x30) : QColor(0xb8, 0x2e, 0x2e);
}

void paintGradeSign(QPainter &painter, QPointF centre, qreal radius, Grade grade)
{
    const QColor ink = grade == Grade::Inaccuracy ? Qt::black : Qt::white;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(radius / 10, radius / 10);
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(colourOfGrade(grade));
    painter.drawEllipse(QPointF(), 9.5, 9.5);
    painter.setPen(QPen(ink, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (grade == Grade::Best) {
        painter.fillPath(QTransform::fromScale(0.75, 0.75).map(starShape()), ink);
    } else if (grade == Grade::Good) {
        painter.drawPolyline(QPolygonF({{-4.5, 0.5}, {-1.3, 3.8}, {4.5, -3.5}}));
    } else if (grade == Grade::Inaccuracy) {
        painter.drawLine(QLineF(0, -5, 0, 1));
        painter.drawPoint(QPointF(0, 5));
    } else {
        painter.drawLine(QLineF(-3.5, -3.5, 3.5, 3.5));
        painter.drawLine(QLineF(-3.5, 3.5, 3.5, -3.5));
    }
    painter.restore();
}

} // namespace metro
