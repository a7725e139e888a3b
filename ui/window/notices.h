#pragma once

#include "core/model/session.h"

#include <QTimer>

class QLabel;
class QMainWindow;
class QPushButton;

namespace metro {

/// What the window says without asking anything. A bar at the bottom holds the library's warning
/// for as long as it is true, and any reports until they are dismissed.
class Notices : public QObject
{
    Q_OBJECT

public:
    Notices(Session &session, QMainWindow &window);

    /// Floats @p text over a corner for some seconds. Nothing moves, and clicks go through it.
    void tell(const QString &text);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void report(const QString &text);
    void refreshBar();
    void fitBar();
    void placeNote();

    Session &m_session;
    QMainWindow &m_window;
    QLabel *m_bar;
    QPushButton *m_dismiss;
    QLabel *m_note;
    QTimer m_noteTimer;
    QStringList m_reports;
    QStringList m_dismissed;
};

} // namespace metro
