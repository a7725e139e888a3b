#pragma once

#include <QWidget>

namespace metro {

/// A rating game by game, against the stops that it passes.
class RatingChart : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// After each game that counted.
    void setRatings(const std::vector<int> &ratings);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return QSize(10, 6) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<int> m_ratings;
};

} // namespace metro
