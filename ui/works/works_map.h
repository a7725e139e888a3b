#pragma once

#include "core/progress/achievements.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QWidget>

namespace metro {

/// The jobs as a journey across Paris, with the fresh boards as its last stop. The stops are radio
/// buttons, so arrows and screen readers work.
class WorksMap : public QWidget
{
    Q_OBJECT

public:
    explicit WorksMap(QWidget *parent = nullptr);

    void showStars(const Achievements &achievements);
    /// A job's number, or one more than the last for the fresh boards.
    int chosen() const { return std::max(m_stops.checkedId(), 1); }
    void choose(int stop) { m_stops.button(stop)->setChecked(true); }

    QSize minimumSizeHint() const override { return QSize(16, 16) * fontMetrics().height(); }

signals:
    void chosenChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QPointF placeOf(int stop) const;
    int stopSize() const;
    void paintCity(QPainter &painter) const;

    QButtonGroup m_stops;
    std::vector<int> m_stars;
};

} // namespace metro
