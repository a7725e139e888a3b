#include "core/model/worker.h"

#include <QCoreApplication>

namespace metro {

Worker::Worker()
    : m_thread([this] { work(); })
{
}

Worker::~Worker()
{
    run({});
    m_thread.join();
}

void Worker::run(Task task)
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::move(task));
    m_hasTask.notify_one();
}

void Worker::work()
{
    while (true) {
        std::unique_lock lock(m_mutex);
        m_hasTask.wait(lock, [this] { return !m_tasks.empty(); });
        const Task task = std::move(m_tasks.front());
        m_tasks.pop_front();
        lock.unlock();
        if (!task)
            return;
        task();
    }
}

void Worker::answer(Task answer)
{
    const std::scoped_lock lock(m_mutex);
    m_answers.push_back(std::move(answer));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Worker::customEvent(QEvent * /*event*/)
{
    std::unique_lock lock(m_mutex);
    const Task answer = std::move(m_answers.front());
    m_answers.pop_front();
    lock.unlock();
    answer();
}

void Worker::runAndWait(const Task &task)
{
    std::exception_ptr failure;
    bool isDone = false;
    run([&] {
        try {
            task();
        } catch (...) {
            failure = std::current_exception();
        }
        answer([&isDone] { isDone = true; });
    });
    // QEventLoop::exec() would return at once while the program is quitting.
    while (!isDone)
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents
                                        | QEventLoop::WaitForMoreEvents);
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace metro
