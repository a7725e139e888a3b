#include "core/storage/retrier.h"

#include "core/storage/failure.h"

namespace metro {

Retrier::Retrier(std::function<void()> retry)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::milliseconds(500));
    m_timer.callOnTimeout(&m_timer, std::move(retry));
}

void Retrier::attempt(const std::function<void()> &write)
{
    m_timer.stop();
    m_trouble.clear();
    try {
        write();
    } catch (const Failure &failure) {
        m_trouble = failure.message();
        if (failure.kind() != Failure::Kind::Newer)
            m_timer.start();
    }
}

} // namespace metro
