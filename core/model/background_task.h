#pragma once

#include "core/engine/parallel.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace metro {

/// Not the global pool: Qt paints on that one, and would wait behind a search.
QThreadPool &backgroundPool();

/// Runs one computation at a time off the GUI thread. Starting another, cancelling or destroying
/// the task returns at once, and the earlier result is never delivered.
template <typename Result>
class BackgroundTask
{
public:
    using Work = std::function<Result(const Effort &, QPromise<Result> &)>;

    BackgroundTask() = default;
    ~BackgroundTask() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundTask)

    /// @p work must own all it uses, since it may outlive the task.
    void start(Work work, std::function<void(const Result &)> onResult)
    {
        cancel();
        auto *watcher = m_watcher = new QFutureWatcher<Result>;
        QObject::connect(watcher, &QFutureWatcherBase::finished, watcher,
                         [this, watcher, onResult = std::move(onResult)] {
                             const Result result = watcher->result();
                             cancel();
                             onResult(result);
                         });
        watcher->setFuture(QtConcurrent::run(
            &backgroundPool(), [work = std::move(work)](QPromise<Result> &promise) {
                const Effort effort{coreCount(), [&promise] { return promise.isCanceled(); }};
                promise.addResult(work(effort, promise));
            }));
    }

    void cancel()
    {
        if (QFutureWatcher<Result> *watcher = std::exchange(m_watcher, nullptr)) {
            QObject::disconnect(watcher, nullptr, nullptr, nullptr);
            watcher->cancel();
            watcher->deleteLater();
        }
    }

    bool isRunning() const { return m_watcher != nullptr; }
    /// Requires isRunning().
    QFuture<Result> future() const { return m_watcher->future(); }
    /// For progress signals. Null unless running.
    const QFutureWatcherBase *watcher() const { return m_watcher; }

private:
    QFutureWatcher<Result> *m_watcher = nullptr;
};

} // namespace metro
