#pragma once

#include "core/game/job.h"

#include <QWidget>

namespace metro {

/// Three boxes that say what one, two and three stars take in a job.
class StarBoxes : public QWidget
{
public:
    StarBoxes();

    /// The box of the stars that were @p earned stands out. Without a @p job the boxes are blank.
    void display(const std::optional<Job> &job, int earned = 0);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return QSize(12, 3) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::array<QString, std::tuple_size_v<StarValues>> m_amounts;
    int m_earned = 0;
};

} // namespace metro
