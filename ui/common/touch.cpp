#include "ui/common/touch.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <QMouseEvent>
#include <QScroller>

namespace metro {

void scrollByFinger(QAbstractScrollArea &area)
{
    QWidget *viewport = area.viewport();
    if (QScroller::hasScroller(viewport))
        return;
    QScroller::grabGesture(viewport, QScroller::TouchGesture);
    QScroller *scroller = QScroller::scroller(viewport);
    QScrollerProperties properties = scroller->scrollerProperties();
    for (const auto direction : {QScrollerProperties::HorizontalOvershootPolicy,
                                 QScrollerProperties::VerticalOvershootPolicy})
        properties.setScrollMetric(direction, QScrollerProperties::OvershootAlwaysOff);
    scroller->setScrollerProperties(properties);

    // The button under the finger moves along with it, and would take its lifting for a click.
    QObject::connect(scroller, &QScroller::stateChanged, viewport, [=](QScroller::State state) {
        for (QAbstractButton *button : viewport->findChildren<QAbstractButton *>()) {
            QMouseEvent elsewhere(QEvent::MouseButtonRelease, {-1, -1}, {-1, -1}, Qt::LeftButton,
                                  {}, {});
            if (state == QScroller::Dragging && button->isDown())
                QCoreApplication::sendEvent(button, &elsewhere);
        }
    });
}

} // namespace metro
