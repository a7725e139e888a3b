#include "ui/art/vector_path.h"

#include <QLineF>
#include <QTransform>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace metro {

namespace {

void addSvgArc(QPainterPath &path, QPointF radii, qreal tilt, bool large, bool clockwise,
               QPointF end)
{
    const QPointF start = path.currentPosition();
    if (radii.x() == 0 || radii.y() == 0 || start == end) {
        path.lineTo(end);
        return;
    }
    // Work where the ellipse is a unit circle, grown if it cannot span the chord.
    const QTransform stretch =
        QTransform().rotate(tilt).scale(std::abs(radii.x()), std::abs(radii.y()));
    const QLineF chord = stretch.inverted().map(QLineF(start, end));
    const qreal half = chord.length() / 2;
    const qreal radius = std::max(1.0, half);
    const qreal rise = std::sqrt(std::max(0.0, radius * radius - half * half));
    const QPointF normal = QPointF(-chord.dy(), chord.dx()) / chord.length();
    const QPointF centre = chord.center() + normal * (large == clockwise ? -rise : rise);
    const QLineF from(centre, chord.p1());
    const qreal sweep = from.angleTo(QLineF(centre, chord.p2())) - (clockwise ? 360 : 0);

    QPainterPath arc(chord.p1());
    arc.arcTo(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius, from.angle(),
              sweep);
    arc = stretch.map(arc);
    for (int index = 0; index < arc.elementCount(); ++index) {
        if (arc.elementAt(index).isCurveTo())
            path.cubicTo(arc.elementAt(index), arc.elementAt(index + 1),
                         index + 3 == arc.elementCount() ? end : arc.elementAt(index + 2));
    }
}

class PathReader
{
public:
    explicit PathReader(std::string_view data)
        : m_rest(data)
    {
    }

    QPainterPath read()
    {
        char command = 0;
        while (more() && !m_failed) {
            if (m_rest.front() >= 'A') {
                m_relative = m_rest.front() >= 'a';
                command = static_cast<char>(take() - (m_relative ? 'a' - 'A' : 0));
            } else if (command == 'M') {
                command = 'L';
            } else if (command == 'Z') {
                return {};
            }
            if (m_path.elementCount() == 0 && command != 'M')
                return {};
            follow(command);
        }
        m_path.setFillRule(Qt::WindingFill);
        return m_failed ? QPainterPath() : m_path;
    }

private:
    void follow(char command)
    {
        const QPointF here = m_path.currentPosition();
        m_origin = m_relative ? here : QPointF();
        switch (command) {
        case 'M': m_path.moveTo(point()); break;
        case 'L': m_path.lineTo(point()); break;
        case 'H': m_path.lineTo(m_origin.x() + number(), here.y()); break;
        case 'V': m_path.lineTo(here.x(), m_origin.y() + number()); break;
        case 'C':
        case 'S': {
            const QPointF first = command == 'C' ? point() : here + m_heading;
            const QPointF second = point();
            m_path.cubicTo(first, second, point());
            m_heading = m_path.currentPosition() - second;
            return;
        }
        case 'Q': {
            const QPointF control = point();
            m_path.quadTo(control, point());
            break;
        }
        case 'A': {
            const QPointF radii{number(), number()};
            const qreal tilt = number();
            const bool large = flag();
            const bool clockwise = flag();
            addSvgArc(m_path, radii, tilt, large, clockwise, point());
            break;
        }
        case 'Z': m_path.closeSubpath(); break;
        default: m_failed = true;
        }
        m_heading = {};
    }

    bool more()
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" ,\t\r\n"), m_rest.size()));
        return !m_rest.empty();
    }

    char take()
    {
        const char first = m_rest.front();
        m_rest.remove_prefix(1);
        return first;
    }

    /// A flag is one digit, and needs nothing to part it from the next number.
    bool flag()
    {
        const char digit = more() ? take() : ' ';
        m_failed = m_failed || (digit != '0' && digit != '1');
        return digit == '1';
    }

    qreal number()
    {
        if (more() && m_rest.front() == '+')
            take();
        qreal value = 0;
        const auto result = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value);
        m_rest.remove_prefix(result.ptr - m_rest.data());
        m_failed = m_failed || result.ec != std::errc() || !std::isfinite(value);
        return m_failed ? 0 : value;
    }

    QPointF point() { return m_origin + QPointF{number(), number()}; }

    std::string_view m_rest;
    QPainterPath m_path;
    QPointF m_origin;
    /// How the last cubic curve ended, which S continues.
    QPointF m_heading;
    bool m_relative = false;
    bool m_failed = false;
};

} // namespace

QPainterPath vectorPath(std::string_view data)
{
    return PathReader(data).read();
}

} // namespace metro
