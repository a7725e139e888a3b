#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace metro {

/// A thread that runs tasks in the order in which they came, and hands answers back in order too.
/// It uses the standard library's locks, because ThreadSanitizer cannot see into Qt's.
class Worker : public QObject
{
public:
    using Task = std::function<void()>;

    Worker();
    /// Waits for the tasks that are left, and drops their answers.
    ~Worker() override;
    Q_DISABLE_COPY_MOVE(Worker)

    void run(Task task);
    /// For a task to call. @p answer runs on the thread that made the worker.
    void answer(Task answer);
    /// Runs @p task, and throws what it throws. Meanwhile the window is painted and timers run, but
    /// keys and clicks wait. Every earlier answer has been given when this returns.
    void runAndWait(const Task &task);

protected:
    void customEvent(QEvent *event) override;

private:
    void work();

    std::mutex m_mutex;
    std::condition_variable m_hasTask;
    /// An empty task ends the thread.
    std::deque<Task> m_tasks;
    std::deque<Task> m_answers;
    std::thread m_thread;
};

} // namespace metro
