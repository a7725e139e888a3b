#pragma once

#include "core/ai/review.h"
#include "core/model/preferences.h"
#include "ui/board/score_chart.h"

#include <QAbstractSlider>

namespace metro {

/// Each player's expected final score through the game. It is a slider over the moves, which gives
/// it keys, the wheel and a voice.
class ReviewGraph : public QAbstractSlider
{
    Q_OBJECT

public:
    explicit ReviewGraph(const Preferences &preferences, QWidget *parent = nullptr);

    void setReview(const Review &review);
    QSize sizeHint() const override { return QSize(14, 7) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    ScoreChart chart() const;

    const Preferences &m_preferences;
    Review m_review;
};

} // namespace metro
