#include "ui/board/score_chart.h"

#include "ui/common/emblem.h"
#include "ui/common/fonts.h"

#include <QPainter>

namespace metro {

ScoreChart::ScoreChart(std::vector<Scores> history, const Seating &seating, const QRectF &rect,
                       int fontSize)
    : m_history(std::move(history))
    , m_seating(seating)
    , m_fontSize(fontSize)
    , m_plot(rect.adjusted(2.6 * fontSize, 0.7 * fontSize, -0.9 * fontSize, -1.6 * fontSize))
{
    qreal lowest = m_history.empty() ? 0 : m_history.front().front();
    qreal highest = lowest + 1;
    for (const Scores &scores : m_history) {
        const auto [least, most] =
            std::minmax_element(scores.begin(), scores.begin() + seating.playerCount());
        lowest = std::min(lowest, *least);
        highest = std::max(highest, *most);
    }
    constexpr int mostGridLines = 5;
    while (highest - lowest > m_step * mostGridLines)
        m_step *= 2;
    m_bottom = static_cast<int>(std::floor(lowest / m_step)) * m_step;
    m_top = static_cast<int>(std::ceil(highest / m_step)) * m_step;
}

qreal ScoreChart::xOf(int move) const
{
    return m_plot.left() + m_plot.width() * move / lastMove();
}

qreal ScoreChart::yOf(qreal points) const
{
    return m_plot.bottom() - m_plot.height() * (points - m_bottom) / (m_top - m_bottom);
}

QPointF ScoreChart::pointOf(int move, Seat seat) const
{
    return {xOf(move), yOf(m_history[move][seat])};
}

void ScoreChart::paint(QPainter &painter, const Theme &theme, bool patterns) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont font = drawingFont(m_fontSize, QFont::Normal);
    for (int points = m_bottom; points <= m_top; points += m_step) {
        painter.setPen(QPen(blend(theme.text, theme.card, 0.15F), 1));
        painter.drawLine(QLineF(m_plot.left(), yOf(points), m_plot.right(), yOf(points)));
        drawCentredText(painter, {m_plot.left() - 1.4 * m_fontSize, yOf(points)},
                        QString::number(points), font, theme.mutedText);
    }
    for (int move = 0; move <= lastMove(); move += lastMove() > 40 ? 20 : 10) {
        drawCentredText(painter, {xOf(move), m_plot.bottom() + m_fontSize}, QString::number(move),
                        font, theme.mutedText);
    }

    const qreal width = m_fontSize * (patterns ? 0.38 : 0.24);
    for (Seat seat = 0; seat < m_seating.playerCount() && !m_history.empty(); ++seat) {
        const Colour colour = m_seating.colourOf(seat);
        QPainterPath path(pointOf(0, seat));
        for (int move = 1; move < std::ssize(m_history); ++move)
            path.lineTo(pointOf(move, seat));
        QPen pen(theme.owner(colour).edge, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        painter.strokePath(path, pen);
        // A thin black line would vanish on a dark card.
        if (std::abs(theme.owner(colour).fill.lightness() - theme.card.lightness()) > 50)
            pen.setColor(theme.owner(colour).fill);
        pen.setWidthF(width * 0.65);
        painter.strokePath(path, pen);
        if (patterns)
            painter.strokePath(path, patternPen(theme, colour, width * 0.8));
        paintEmblem(painter, theme, colour, path.currentPosition(), m_fontSize * 0.48);
    }
}

} // namespace metro
