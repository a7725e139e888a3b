#pragma once

#include <QDeadlineTimer>
#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace metro {

/// Has a screen reader say @p sentence, wherever the focus is and without moving it. What one event
/// leads to is said together, in order, and only if @p source is visible by then.
void speak(QWidget *source, const QString &sentence);

/// The queue behind speak().
class Speech : public QObject
{
    Q_OBJECT

public:
    static Speech &instance();

    void add(QWidget *source, const QString &sentence);

signals:
    /// Sent whether or not a screen reader runs.
    void said(const QString &text);

private:
    explicit Speech(QObject *parent);
    void flush();

    QList<std::pair<QPointer<QWidget>, QString>> m_waiting;
    QTimer m_timer;
    QStringList m_unsent;
    QPointer<QWidget> m_window;
    QTimer m_rest;
    QDeadlineTimer m_windowChange{std::chrono::seconds(1)};
};

/// Qt tells a screen reader of every name that is set, even the same again. These two functions set
/// the text only if it has changed.
void nameAloud(QWidget *widget, const QString &name);
void describeAloud(QWidget *widget, const QString &description);

} // namespace metro
