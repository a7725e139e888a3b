#pragma once

#include "ui/board/goal_painter.h"

#include <QPainter>
#include <QWidget>

namespace metro {

class StarTrackView : public QWidget
{
public:
    StarTrackView() { setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed); }

    const StarTrack &track() const { return m_track; }
    void setTrack(const StarTrack &track)
    {
        if (std::exchange(m_track, track) != track)
            update();
    }

    QSize sizeHint() const override { return QSize(16, 5) * fontMetrics().height() / 2; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paintStarTrack(painter, Theme::current(), rect(), m_track);
    }

private:
    StarTrack m_track{{1, 2, 3}};
};

} // namespace metro
