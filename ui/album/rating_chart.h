#pragma once

#include "core/analysis/rating.h"

#include <QWidget>

namespace metro {

/// A rating game by game, against the stops that it passes.
class RatingChart : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setRating(const Rating &rating);

    QSize minimumSizeHint() const override { return QSize(10, 6) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<int> m_ratings;
};

} // namespace metro
