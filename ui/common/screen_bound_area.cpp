#include "ui/common/screen_bound_area.h"

#include <QEvent>
#include <QLayout>
#include <QScreen>
#include <QScrollBar>

namespace metro {

ScreenBoundArea::ScreenBoundArea(QLayout *content)
{
    auto *body = new QWidget;
    content->setContentsMargins(0, 0, 0, 0);
    body->setLayout(content);
    setWidget(body);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

QSize ScreenBoundArea::sizeHint() const
{
    const QSize bordersAndButtons(48, 72 + qRound(2.5 * fontMetrics().height()));
    const QSize room = screen()->availableSize() - bordersAndButtons;
    QSize wanted = widget()->sizeHint();
    wanted.setWidth(std::min(wanted.width(), room.width()));
    if (widget()->hasHeightForWidth())
        wanted.setHeight(widget()->heightForWidth(wanted.width()));
    // Room is added for a scroll bar, which would otherwise make the rows wrap and so keep itself
    // in being.
    wanted.rwidth() += verticalScrollBar()->sizeHint().width();
    return wanted.boundedTo(room);
}

bool ScreenBoundArea::event(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::event(event);
}

} // namespace metro
