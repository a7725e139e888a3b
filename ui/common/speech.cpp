#include "ui/common/speech.h"

#include <QAccessible>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QQueue>
#include <QWindow>

using namespace std::chrono_literals;

namespace metro {

namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void tellScreenReader(QWidget *window, const QString &text)
{
    QAccessibleAnnouncementEvent event(window, text);
    QAccessible::updateAccessibility(&event);
}

#elif defined(Q_OS_WIN)

/// Qt's bridge to Windows drops ObjectShow, but turns a new value in words into a notification.
void tellScreenReader(QWidget *window, const QString &text)
{
    QAccessibleValueChangeEvent event(window, text);
    QAccessible::updateAccessibility(&event);
}

#else

/// Orca reads a notification as it appears. It ignores a changed description, and of several focus
/// events that come quickly it keeps only the last.
class SpokenNotification : public QAccessibleInterface
{
public:
    SpokenNotification(QWidget *window, QString text)
        : m_window(window)
        , m_text(std::move(text))
    {
    }

    bool isValid() const override { return !m_window.isNull(); }
    QObject *object() const override { return nullptr; }
    QAccessible::Role role() const override { return QAccessible::Notification; }
    QAccessible::State state() const override { return {}; }
    QRect rect() const override { return {}; }
    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? m_text : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString & /*text*/) override {}
    QAccessibleInterface *parent() const override
    {
        return QAccessible::queryAccessibleInterface(m_window);
    }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface *childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }

private:
    QPointer<QWidget> m_window;
    QString m_text;
};

void tellScreenReader(QWidget *window, const QString &text)
{
    // The screen reader fetches the text later, and can lag by a whole game when computers play, so
    // old notifications are kept.
    constexpr int keptNotifications = 128;
    static QQueue<QAccessible::Id> kept;
    auto *notification = new SpokenNotification(window, text);
    kept.enqueue(QAccessible::registerAccessibleInterface(notification));
    if (kept.size() > keptNotifications)
        QAccessible::deleteAccessibleInterface(kept.dequeue());
    QAccessibleEvent event(notification, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&event);
}

#endif

} // namespace

void speak(QWidget *source, const QString &sentence)
{
    Speech::instance().add(source, sentence);
}

Speech &Speech::instance()
{
    static QPointer<Speech> speech;
    if (!speech)
        speech = new Speech(QCoreApplication::instance());
    return *speech;
}

Speech::Speech(QObject *parent)
    : QObject(parent)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Speech::flush);
    // Orca throws a notification away if 50 events queue up behind it, as they do when computers
    // answer at once. So it gets the text when the table has come to rest.
    m_rest.setSingleShot(true);
    // A dialog that closes on a new game sends over a hundred, which take Orca longer.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this] {
        m_windowChange.setRemainingTime(1s);
        if (m_rest.isActive())
            m_rest.start(1s);
    });
    connect(&m_rest, &QTimer::timeout, this, [this] {
        const QString text = std::exchange(m_unsent, {}).join(u' ');
        if (m_window)
            tellScreenReader(m_window, text);
    });
}

void Speech::add(QWidget *source, const QString &sentence)
{
    if (sentence.isEmpty())
        return;
    m_waiting.emplace_back(source, sentence);
    m_timer.start(0);
}

void Speech::flush()
{
    QStringList sentences;
    QWidget *window = nullptr;
    for (const auto &[source, sentence] : std::exchange(m_waiting, {})) {
        if (!source || !source->isVisible())
            continue;
        window = source->window();
        // A heading gets a closing dot, or it would run into the next sentence.
        sentences << (sentence.back().isLetterOrNumber() ? sentence + u'.' : sentence);
    }
    if (!window)
        return;
    const QString text = sentences.join(u' ');
    if (QAccessible::isActive()) {
        m_window = window;
        m_unsent << text;
        m_rest.start(m_windowChange.hasExpired() ? 250ms : 1000ms);
    }
    emit said(text);
}

void nameAloud(QWidget *widget, const QString &name)
{
    if (widget->accessibleName() != name)
        widget->setAccessibleName(name);
}

void describeAloud(QWidget *widget, const QString &description)
{
    if (widget->accessibleDescription() != description)
        widget->setAccessibleDescription(description);
}

} // namespace metro

#include "moc_speech.cpp"
