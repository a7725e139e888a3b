#pragma once

#include <QColor>
#include <QPainterPath>

#include <vector>

class QPainter;

/// Tools for drawing in the style of a flat poster: outlined areas of one colour, and lines.
namespace metro::art {

inline constexpr QRgb ink = 0x2a1c1e;
inline constexpr QRgb white = 0xfffaf0;
inline constexpr QRgb gold = 0xecb940;
inline constexpr QRgb amber = 0xf6b44c;
inline constexpr QRgb red = 0xc8372d;

/// A path, given as such or as SVG path data.
struct Figure {
    Figure(const char *data);
    Figure(const QPainterPath &figure);
    QPainterPath path;
};

/// The figure and its mirror image about x = 0.
QPainterPath both(const Figure &one);
/// One closed outline from its right half, which starts and ends at x = 0.
QPainterPath symmetric(const Figure &half);
QPainterPath oval(qreal x, qreal y, qreal radiusX, qreal radiusY);
QPainterPath disc(qreal x, qreal y, qreal radius);
/// A disc with a scalloped edge: a flower, a puff of curls.
QPainterPath rosette(qreal x, qreal y, qreal radius, int lobes);

/// The colour that lies @p share of the way from @p from to @p to.
QRgb towards(QRgb from, QRgb to, qreal share);
QRgb darker(QRgb colour);
QRgb lighter(QRgb colour);
QColor translucent(QRgb colour, int alpha);

/// A round light that fades to nothing at @p radius.
void paintGlow(QPainter &painter, QPointF centre, qreal radius, const QColor &colour);

/// Marks that are painted in the order in which they were added.
class Drawing
{
public:
    /// An area with an outline.
    void shape(QRgb colour, const Figure &figure);
    /// An area without one.
    void patch(QRgb colour, const Figure &figure);
    /// A translucent area, which a plain picture does without.
    void wash(QRgb colour, qreal opacity, const Figure &figure);
    void line(QRgb colour, qreal width, const Figure &figure);
    /// A line in the ink and weight of the outlines.
    void outline(const Figure &figure);

    void paint(QPainter &painter, qreal outlineWidth, bool plain) const;

private:
    struct Mark {
        QPainterPath path;
        QColor colour;
        qreal lineWidth = 0;
        bool outlined = false;
    };
    std::vector<Mark> m_marks;
};

} // namespace metro::art
