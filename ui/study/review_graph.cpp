#include "ui/study/review_graph.h"

#include "core/text/advice_text.h"
#include "ui/common/emblem.h"
#include "ui/common/fonts.h"

#include <QMouseEvent>
#include <QPainter>

namespace metro {

ReviewGraph::ReviewGraph(QWidget *parent)
    : QAbstractSlider(parent)
{
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setCursor(Qt::PointingHandCursor);
}

void ReviewGraph::setReview(const Review &review, Seat reader, const std::vector<int> &mistakes)
{
    m_seating = review.verdicts.front().decision.view.position.seating();
    m_reader = reader;
    m_chances = review.odds;
    m_turningPoints = turningPointsOf(review, m_seating.teamOf(reader));
    m_numbers.clear();
    for (const Verdict &verdict : review.verdicts)
        m_numbers.push_back(verdict.number());
    m_mistakes = mistakes;
    setRange(0, static_cast<int>(review.verdicts.size()) - 1);
    update();
}

QRectF ReviewGraph::plot() const
{
    const qreal line = fontMetrics().height();
    return QRectF(rect()).adjusted(2.1 * line, 0.5 * line, -0.6 * line, -0.8 * line);
}

qreal ReviewGraph::xOf(qreal step) const
{
    return plot().left() + plot().width() * step / (maximum() + 1);
}

Team ReviewGraph::teamOf(int band) const
{
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): every seating has a team.
    return (m_seating.teamOf(m_reader) + band) % m_seating.teamCount();
}

QPointF ReviewGraph::edgeAt(int step, int band) const
{
    qreal share = 0;
    for (int below = 0; below <= band; ++below)
        share += m_chances[step][teamOf(below)];
    return {xOf(step), plot().bottom() - plot().height() * share};
}

void ReviewGraph::paintBands(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    const int steps = maximum() + 1;
    const auto colourOf = [this](int band) {
        return m_seating.colourOf(band == 0 ? m_reader : m_seating.membersOf(teamOf(band)).first());
    };
    for (int band = m_seating.teamCount() - 1; band >= 0; --band) {
        QPainterPath edge(edgeAt(0, band));
        for (int step = 1; step <= steps; ++step)
            edge.lineTo(edgeAt(step, band));
        QPainterPath area = edge;
        area.lineTo(plot().bottomRight());
        area.lineTo(plot().bottomLeft());
        painter.fillPath(
            area, blend(theme.owner(colourOf(band)).fill, theme.field, band == 0 ? 0.7F : 0.35F));
        if (band + 1 < m_seating.teamCount())
            painter.strokePath(edge, QPen(theme.text, band == 0 ? line / 10 : 0.7));
    }

    // Each band carries its emblem where it is widest.
    const int margin = steps / 12;
    for (int band = 0; band < m_seating.teamCount(); ++band) {
        const auto widest =
            std::ranges::max_element(m_chances.begin() + margin, m_chances.end() - margin, {},
                                     [&](const Chances &chances) { return chances[teamOf(band)]; });
        const qreal height = (*widest)[teamOf(band)] * plot().height();
        QPointF centre = edgeAt(static_cast<int>(widest - m_chances.begin()), band);
        centre.rx() = std::clamp(centre.x(), plot().left() + line / 2, plot().right() - line / 2);
        centre.ry() += std::max(height / 2, band == 0 ? height - line : 0);
        if (band > 0)
            centre.ry() -= std::max(0.0, height / 2 - line);
        paintEmblem(painter, theme, colourOf(band), centre, std::min(0.36 * line, height / 2));
    }
}

void ReviewGraph::paintMarks(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.arrow);
    for (const int move : m_mistakes) {
        const QPointF tip(xOf(move + 0.5), plot().bottom() + 0.15 * line);
        painter.drawPolygon(
            QPolygonF({tip, tip + QPointF(-0.2, 0.45) * line, tip + QPointF(0.2, 0.45) * line}));
    }

    // The two dots are the two figures that the text gives for this move.
    const qreal x = xOf(value() + 0.5);
    painter.setPen(QPen(theme.text, hasFocus() ? 2 : 1, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(x, plot().top() - 0.2 * line, x, plot().bottom()));
    painter.setPen(QPen(theme.field, 1));
    painter.setBrush(theme.text);
    for (const int step : {value(), value() + 1})
        painter.drawEllipse(edgeAt(step, 0), 0.2 * line, 0.2 * line);

    for (const TurningPoint &point : m_turningPoints) {
        const qreal top = std::min(edgeAt(point.move, 0).y(), edgeAt(point.move + 1, 0).y());
        const qreal bottom = std::max(edgeAt(point.move, 0).y(), edgeAt(point.move + 1, 0).y());
        const qreal radius = 0.55 * line;
        // It stands on the swing itself, or beside a short one whose dots it would hide.
        const qreal beside = top > plot().center().y() ? top - 1.5 * radius : bottom + 1.5 * radius;
        const QPointF inside(xOf(point.move + 0.5),
                             bottom - top > 3 * radius ? (top + bottom) / 2 : beside);
        painter.setPen(QPen(theme.text, 1.2));
        painter.setBrush(point.move == value() ? theme.accent : theme.field);
        painter.drawEllipse(inside, radius, radius);
        drawCentredText(painter, inside, QString::number(m_numbers[point.move]),
                        drawingFont(qRound(0.62 * line)),
                        point.move == value() ? theme.onAccent : theme.text);
    }
}

void ReviewGraph::paintEvent(QPaintEvent * /*event*/)
{
    if (m_chances.empty())
        return;
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBands(painter);

    const QRectF box = plot();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(theme.text, 0.5F), 1, Qt::DotLine));
    painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
    painter.setPen(QPen(theme.mutedText, 1));
    painter.drawRect(box);
    for (const double share : {0.0, 0.5, 1.0}) {
        drawCentredText(painter, {box.left() - 1.1 * line, box.bottom() - share * box.height()},
                        AdviceText::percent(share), drawingFont(qRound(0.65 * line), QFont::Normal),
                        theme.mutedText);
    }
    paintMarks(painter);
}

void ReviewGraph::mousePressEvent(QMouseEvent *event)
{
    const qreal x = event->position().x();
    const auto near = std::ranges::find_if(m_turningPoints, [&](const TurningPoint &point) {
        return std::abs(xOf(point.move + 0.5) - x) < 0.55 * fontMetrics().height();
    });
    if (near == m_turningPoints.end())
        mouseMoveEvent(event);
    else
        setValue(near->move);
}

void ReviewGraph::mouseMoveEvent(QMouseEvent *event)
{
    setValue(qFloor((event->position().x() - plot().left()) / plot().width() * (maximum() + 1)));
}

} // namespace metro

#include "moc_review_graph.cpp"
