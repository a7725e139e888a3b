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
    const QSize bordersAndButtons(48, 72 + 2 * fontMetrics().height());
    const QSize room = screen()->availableSize() - bordersAndButtons;
    QSize wanted = widget()->sizeHint();
    // Room is added for a scroll bar, or it would cover content and bring up the other bar too.
    if (wanted.height() > room.height())
        wanted.rwidth() += verticalScrollBar()->sizeHint().width();
    if (wanted.width() > room.width())
        wanted.rheight() += horizontalScrollBar()->sizeHint().height();
    return wanted.boundedTo(room);
}

bool ScreenBoundArea::event(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::event(event);
}

} // namespace metro
