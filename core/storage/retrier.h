#pragma once

#include <QTimer>

#include <functional>

namespace metro {

/// Keeps a write that failed in mind, for an owner that shows why and holds on to the data.
class Retrier
{
public:
    /// It calls @p retry shortly after each failure that may pass.
    explicit Retrier(std::function<void()> retry);

    /// Runs @p write, which may throw Failure.
    void attempt(const std::function<void()> &write);
    /// Why the last attempt failed. Empty if it did not.
    const QString &trouble() const { return m_trouble; }

private:
    QTimer m_timer;
    QString m_trouble;
};

} // namespace metro
