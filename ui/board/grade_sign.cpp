#include "ui/board/grade_sign.h"

#include "ui/common/star.h"

#include <QPainter>
#include <QPainterPath>

namespace metro {

QColor colourOfGrade(Grade grade)
{
    if (grade <= Grade::Good)
        return {0x1a, 0x7f, 0x3c};
    if (grade == Grade::Inaccuracy)
        return {0xf0, 0xb8, 0x30};
    return grade == Grade::Mistake ? QColor(0xcc, 0x55, 0x10) : QColor(0x9c, 0x1c, 0x2c);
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
    } else if (grade < Grade::Blunder) {
        for (const qreal x : grade == Grade::Mistake ? QList{-2.4, 2.4} : QList{0.0}) {
            painter.drawLine(QLineF(x, -5, x, 1));
            painter.drawPoint(QPointF(x, 5));
        }
    } else {
        painter.drawLine(QLineF(-3.5, -3.5, 3.5, 3.5));
        painter.drawLine(QLineF(-3.5, 3.5, 3.5, -3.5));
    }
    painter.restore();
}

} // namespace metro
