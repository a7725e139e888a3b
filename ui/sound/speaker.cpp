#include "ui/sound/speaker.h"

#include "ui/sound/mixer.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace metro {

class Speaker::Worker
{
public:
    explicit Worker(AudioOutput output)
        : m_output(std::move(output))
    {
    }

    ~Worker()
    {
        {
            const std::scoped_lock lock(m_mutex);
            m_isClosing = true;
        }
        m_wake.notify_one();
        if (m_thread.joinable())
            m_thread.join();
    }

    Q_DISABLE_COPY_MOVE(Worker)

    void request(Sound sound, int step)
    {
        {
            const std::scoped_lock lock(m_mutex);
            if (m_requests.size() == mostRequests)
                m_requests.erase(m_requests.begin());
            m_requests.push_back({sound, step, Clock::now()});
            m_untried = true;
        }
        m_wake.notify_one();
        if (!m_thread.joinable())
            m_thread = std::thread(&Worker::run, this);
    }

    std::atomic_int volume = 0;

private:
    using Clock = std::chrono::steady_clock;
    struct Request {
        Sound sound;
        int step;
        Clock::time_point time;
    };
    static constexpr std::size_t mostRequests = 16;
    static constexpr std::chrono::milliseconds longestDelay{500};

    void run()
    {
        while (awaitRequest()) {
            Mixer mixer;
            std::size_t silence = 0;
            // The output stays open for a second of silence, so that the end of a sound is heard
            // and the next need not reopen it.
            const auto source = [&](std::span<std::int16_t> block) {
                for (const Request &request : takeRequests()) {
                    if (Clock::now() - request.time < longestDelay)
                        mixer.add(synthesise(request.sound, request.step));
                }
                silence = mixer.isEmpty() ? silence + block.size() : 0;
                // The volume is squared, because the ear hears loudness on a roughly logarithmic
                // scale.
                const float share = static_cast<float>(volume) / 100;
                mixer.take(block, share * share);
                return share > 0 && silence < soundSampleRate;
            };
            if (volume > 0)
                m_output(source, m_isClosing);
        }
    }

    /// Each request earns one try at the output, so a missing device is not asked in a loop.
    bool awaitRequest()
    {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_isClosing || m_untried; });
        m_untried = false;
        return !m_isClosing;
    }

    std::vector<Request> takeRequests()
    {
        const std::scoped_lock lock(m_mutex);
        m_untried = false;
        return std::exchange(m_requests, {});
    }

    AudioOutput m_output;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::vector<Request> m_requests;
    bool m_untried = false;
    std::atomic_bool m_isClosing = false;
    std::thread m_thread;
};

Speaker::Speaker(QObject *parent, AudioOutput output)
    : QObject(parent)
    , m_worker(std::make_unique<Worker>(std::move(output)))
{
}

Speaker::~Speaker() = default;

void Speaker::setVolume(int percent)
{
    m_worker->volume = std::clamp(percent, 0, 100);
}

int Speaker::volume() const
{
    return m_worker->volume;
}

void Speaker::play(Sound sound, int step)
{
    if (volume() == 0)
        return;
    m_worker->request(sound, step);
    emit played(sound, step);
}

} // namespace metro

#include "moc_speaker.cpp"
