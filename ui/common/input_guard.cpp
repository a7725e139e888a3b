#include "ui/common/input_guard.h"

#include "ui/common/latin_keys.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QPointer>
#include <QStyleHints>
#include <QWindow>

namespace metro {

namespace {

int &changesOfMeaning()
{
    static int count = 0;
    return count;
}

/// The widget that a click or key would reach, with what the press would mean there.
struct PressTarget {
    static PressTarget of(QWidget *widget)
    {
        const auto *button = qobject_cast<QAbstractButton *>(widget);
        return {widget, button ? button->text() : QString(), changesOfMeaning()};
    }
    bool operator==(const PressTarget &) const = default;

    QPointer<QWidget> widget;
    QString label;
    int meaning = 0;
};

QWidget *widgetUnder(const QObject *window, const QMouseEvent &event)
{
    const QWidgetList tops = QApplication::topLevelWidgets();
    for (const QWidget *top : tops) {
        if (top->windowHandle() == window)
            return top->childAt(event.position().toPoint());
    }
    return nullptr;
}

int keyOf(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Enter ? Qt::Key_Return : event.key();
}

bool follows(const QInputEvent &event, quint64 earlier, quint64 interval)
{
    return event.timestamp() - earlier < interval;
}

/// It filters the events of windows, which come before Qt picks a widget or a shortcut for them.
class InputGuard : public QObject
{
public:
    explicit InputGuard(QObject *application)
        : QObject(application)
    {
        application->installEventFilter(this);
    }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (!watched->isWindowType())
            return false;
        switch (event->type()) {
        case QEvent::MouseButtonPress:
            noteClick(watched, *static_cast<QMouseEvent *>(event));
            return m_dropsClick;
        case QEvent::MouseButtonDblClick: return m_dropsClick;
        case QEvent::MouseButtonRelease: return std::exchange(m_dropsClick, false);
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress: return filterKey(*static_cast<QKeyEvent *>(event));
        case QEvent::KeyRelease:
            if (keyOf(*static_cast<QKeyEvent *>(event)) == m_key)
                m_sinceRelease.start();
            return false;
        default: return false;
        }
    }

private:
    void noteClick(const QObject *window, const QMouseEvent &event)
    {
        // Qt's own detection of double clicks is not used, because it treats a third click as a new
        // first one.
        const QStyleHints &hints = *QGuiApplication::styleHints();
        const int reach = std::max(hints.startDragDistance(), hints.touchDoubleTapDistance());
        const QPointF slip = event.globalPosition() - m_clickPlace;
        const bool isRepeat = event.button() == m_button && slip.manhattanLength() <= 2 * reach
                              && follows(event, m_clickTime, hints.mouseDoubleClickInterval());
        const PressTarget target = PressTarget::of(widgetUnder(window, event));
        if (!isRepeat)
            m_clickTarget = target;
        m_dropsClick = target != m_clickTarget;
        m_button = event.button();
        m_clickPlace = event.globalPosition();
        m_clickTime = event.timestamp();
    }

    bool filterKey(QKeyEvent &event)
    {
        // Qt first offers each real press as a ShortcutOverride. Copies of that event have no
        // timestamp, and must not count as presses.
        const bool isOverride = event.type() == QEvent::ShortcutOverride;
        if (isOverride && event.timestamp() != 0)
            noteKey(event);
        const bool isDropped = isSlip(event);
        if (!isDropped && !needsLatinKey(event))
            return false;
        // An accepted override keeps the key from the shortcuts.
        event.accept();
        if (!isDropped && !isOverride)
            sendLatinKey(event);
        return true;
    }

    void noteKey(const QKeyEvent &event)
    {
        const int interval = QGuiApplication::styleHints()->keyboardInputInterval();
        // X11 repeats a held key as a release and a press, which Qt does not always flag as a
        // repeat, so a press soon after a release counts as held. A screen reader delays the
        // release. A release that went to another program never arrives, so a key counts as down
        // only for a while.
        const bool seemsHeld = m_sinceRelease.isValid()
                                   ? m_sinceRelease.elapsed() < interval / 4
                                   : follows(event, m_keyTime, 5ULL * interval);
        m_isKeyRepeat =
            keyOf(event) == m_key
            && (event.isAutoRepeat() || seemsHeld || follows(event, m_keyTime, interval));
        m_sinceRelease.invalidate();
        if (!m_isKeyRepeat)
            m_keyTarget = PressTarget::of(keyReceiver());
        m_key = keyOf(event);
        m_keyTime = event.timestamp();
    }

    bool isSlip(const QKeyEvent &event) const
    {
        const int key = keyOf(event);
        const bool showsHand = (key == Qt::Key_Space || key == Qt::Key_V) && !isTyping();
        const bool confirms = key == Qt::Key_Return || showsHand;
        if (event.isAutoRepeat() && (confirms || key == Qt::Key_Escape))
            return true;
        // Walking through fields and menus changes the target at every step.
        const bool walks = key == Qt::Key_Tab || key == Qt::Key_Backtab
                           || (key >= Qt::Key_Home && key <= Qt::Key_PageDown)
                           || QApplication::activePopupWidget() != nullptr;
        if (!m_isKeyRepeat || key != m_key || walks)
            return false;
        return confirms ? PressTarget::of(keyReceiver()) != m_keyTarget
                        : keyReceiver() != m_keyTarget.widget;
    }

    PressTarget m_clickTarget;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_clickPlace;
    quint64 m_clickTime = 0;
    bool m_dropsClick = false;

    PressTarget m_keyTarget;
    int m_key = 0;
    quint64 m_keyTime = 0;
    /// Invalid while the key is down.
    QElapsedTimer m_sinceRelease;
    bool m_isKeyRepeat = false;
};

} // namespace

void guardInput()
{
    static QPointer<InputGuard> guard;
    if (!guard)
        guard = new InputGuard(QCoreApplication::instance());
}

void noteChangeOfMeaning()
{
    ++changesOfMeaning();
}

} // namespace metro
