#include "ui/study/review_graph.h"

#include <QMouseEvent>
#include <QPainter>

namespace metro {

ReviewGraph::ReviewGraph(const Preferences &preferences, QWidget *parent)
    : QAbstractSlider(parent)
    , m_preferences(preferences)
{
    connect(&preferences, &Preferences::changed, this, qOverload<>(&QWidget::update));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

void ReviewGraph::setReview(const Review &review)
{
    m_review = review;
    setRange(0, static_cast<int>(review.verdicts.size()) - 1);
    update();
}

ScoreChart ReviewGraph::chart() const
{
    std::vector<ScoreChart::Scores> history;
    for (const SeatWorths &worths : m_review.expectedScores) {
        history.emplace_back();
        std::transform(worths.begin(), worths.end(), history.back().begin(),
                       [](Worth worth) { return qreal(worth) / onePoint; });
    }
    return {history, m_review.verdicts.front().decision.view.position.seating(), rect(),
            fontMetrics().height() * 3 / 4};
}

void ReviewGraph::paintEvent(QPaintEvent * /*event*/)
{
    if (m_review.verdicts.empty())
        return;
    const Theme &theme = Theme::of(palette());
    const ScoreChart scores = chart();
    QPainter painter(this);
    scores.paint(painter, theme, m_preferences.isOn(settings::patterns));

    // A move is marked where its effect shows: at the position after it.
    painter.setPen(QPen(theme.card, 1));
    painter.setBrush(theme.arrow);
    for (int index = 0; index <= maximum(); ++index) {
        const Verdict &verdict = m_review.verdicts[index];
        if (verdict.grade() >= Grade::Mistake)
            painter.drawEllipse(scores.pointOf(index + 1, verdict.seat()), 3, 3);
    }
    const qreal x = scores.pointOf(value() + 1, 0).x();
    painter.setPen(QPen(theme.text, hasFocus() ? 2 : 1));
    painter.drawLine(QLineF(x, scores.plot().top(), x, scores.plot().bottom()));
}

void ReviewGraph::mousePressEvent(QMouseEvent *event)
{
    if (!m_review.verdicts.empty())
        setValue(chart().moveNearest(event->position().x()) - 1);
}

void ReviewGraph::mouseMoveEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

} // namespace metro
