#include "ui/common/focus_ring.h"

#include <QApplication>
#include <QFocusEvent>
#include <QFocusFrame>
#include <QPointer>
#include <QScrollArea>

namespace metro {

namespace {

class FocusWatcher : public QObject
{
public:
    explicit FocusWatcher(QObject *application)
        : QObject(application)
    {
        application->installEventFilter(this);
    }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        // A ring that is being destroyed with its parent is only a widget by now.
        auto *ring = qobject_cast<QFocusFrame *>(m_ring.data());
        if (ring != nullptr && watched == ring->widget()
            && (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)) {
            ring->setWidget(nullptr);
            // Qt may be going through the children of the ring's parent just now.
            std::exchange(m_ring, nullptr)->deleteLater();
        }
        if (event->type() != QEvent::FocusIn || !watched->isWidgetType() || m_ring)
            return false;
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        const bool comesBack =
            watched == m_last
            && (reason == Qt::PopupFocusReason || reason == Qt::ActiveWindowFocusReason);
        if (comesBack || reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            point(*static_cast<QWidget *>(watched));
        return false;
    }

private:
    void point(QWidget &widget)
    {
        for (QWidget *outer = widget.parentWidget(); outer != nullptr;
             outer = outer->isWindow() ? nullptr : outer->parentWidget()) {
            if (auto *area = qobject_cast<QScrollArea *>(outer))
                area->ensureWidgetVisible(&widget, 0, widget.fontMetrics().height());
        }
        m_last = &widget;
        auto *ring = new QFocusFrame(&widget);
        m_ring = ring;
        ring->setWidget(&widget);
    }

    QPointer<QWidget> m_ring;
    QPointer<QWidget> m_last;
};

} // namespace

void showKeyboardFocus()
{
    static QPointer<FocusWatcher> watcher;
    if (!watcher)
        watcher = new FocusWatcher(QCoreApplication::instance());
}

} // namespace metro
