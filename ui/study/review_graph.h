#pragma once

#include "core/analysis/story.h"

#include <QAbstractSlider>

namespace metro {

/// Each team's chance of winning through the game, as bands that fill the height. It is a slider
/// over the moves, so it works with keys, the wheel and screen readers.
class ReviewGraph : public QAbstractSlider
{
    Q_OBJECT

public:
    explicit ReviewGraph(QWidget *parent = nullptr);

    /// The band of @p reader lies at the bottom, so that up is good. Their @p mistakes
    /// are marked.
    void setReview(const Review &review, Seat reader, const std::vector<int> &mistakes);
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return QSize(8, 7) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QRectF plot() const;
    /// @p step counts the moves made.
    qreal xOf(qreal step) const;
    /// The top of the @p band-th band from the bottom.
    QPointF edgeAt(int step, int band) const;
    Team teamOf(int band) const;
    void paintBands(QPainter &painter) const;
    void paintMarks(QPainter &painter) const;

    Seating m_seating;
    Seat m_reader = 0;
    std::vector<Chances> m_chances;
    std::vector<TurningPoint> m_turningPoints;
    std::vector<int> m_numbers;
    std::vector<int> m_mistakes;
};

} // namespace metro
