#include "ui/sound/audio_output.h"
#include "ui/sound/sounds.h"

#include <QDeadlineTimer>
#include <QLibrary>

#include <pulse/pulseaudio.h>

#include <array>

namespace metro {

namespace {

/// libpulse, which PipeWire serves too. It is loaded for the first sound, and may be absent.
struct PulseLibrary {
    QLibrary library{QStringLiteral("pulse"), 0};
    bool complete = true;

    QFunctionPointer find(const char *name)
    {
        const QFunctionPointer function = library.resolve(name);
        complete = complete && function != nullptr;
        return function;
    }

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name that is declared.
#define METRO_PULSE(name) decltype(&::name) name = reinterpret_cast<decltype(&::name)>(find(#name))
    METRO_PULSE(pa_mainloop_new);
    METRO_PULSE(pa_mainloop_free);
    METRO_PULSE(pa_mainloop_get_api);
    METRO_PULSE(pa_mainloop_prepare);
    METRO_PULSE(pa_mainloop_poll);
    METRO_PULSE(pa_mainloop_dispatch);
    METRO_PULSE(pa_context_new);
    METRO_PULSE(pa_context_unref);
    METRO_PULSE(pa_context_connect);
    METRO_PULSE(pa_context_disconnect);
    METRO_PULSE(pa_context_get_state);
    METRO_PULSE(pa_stream_new);
    METRO_PULSE(pa_stream_unref);
    METRO_PULSE(pa_stream_connect_playback);
    METRO_PULSE(pa_stream_get_state);
    METRO_PULSE(pa_stream_writable_size);
    METRO_PULSE(pa_stream_write);
#undef METRO_PULSE
};

/// One connection with one stream. It uses the asynchronous interface, because the simple one
/// waits for a stalled server without end.
class PulsePlayback
{
public:
    PulsePlayback(const PulseLibrary &pulse, const std::atomic_bool &isClosing)
        : m_pulse(pulse)
        , m_isClosing(isClosing)
        , m_loop(pulse.pa_mainloop_new())
    {
    }

    ~PulsePlayback()
    {
        if (m_stream)
            m_pulse.pa_stream_unref(m_stream);
        if (m_context) {
            m_pulse.pa_context_disconnect(m_context);
            m_pulse.pa_context_unref(m_context);
        }
        if (m_loop)
            m_pulse.pa_mainloop_free(m_loop);
    }

    Q_DISABLE_COPY_MOVE(PulsePlayback)

    void play(const SampleSource &source)
    {
        if (!connect() || !openStream())
            return;
        Block block{};
        while (waitUntil([this] { return hasRoom(); }) && source(block)) {
            if (m_pulse.pa_stream_write(m_stream, block.data(), sizeof block, nullptr, 0,
                                        PA_SEEK_RELATIVE)
                < 0)
                return;
        }
    }

private:
    using Block = std::array<std::int16_t, soundSampleRate / 200>;
    static constexpr int latencyMs = 60;
    /// Long enough for a wireless speaker to wake.
    static constexpr int patienceMs = 2000;

    bool connect()
    {
        if (m_loop)
            m_context = m_pulse.pa_context_new(m_pulse.pa_mainloop_get_api(m_loop), "Metro");
        return m_context != nullptr
               && m_pulse.pa_context_connect(m_context, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr)
                      >= 0
               && waitUntil(
                   [this] { return m_pulse.pa_context_get_state(m_context) == PA_CONTEXT_READY; });
    }

    bool openStream()
    {
        const pa_sample_spec format{PA_SAMPLE_S16NE, soundSampleRate, 1};
        constexpr std::uint32_t usual = UINT32_MAX;
        constexpr std::uint32_t bytes = sizeof(std::int16_t) * soundSampleRate * latencyMs / 1000;
        const pa_buffer_attr buffer{usual, bytes, usual, usual, usual};
        m_stream = m_pulse.pa_stream_new(m_context, "Metro", &format, nullptr);
        return m_stream != nullptr
               && m_pulse.pa_stream_connect_playback(m_stream, nullptr, &buffer,
                                                     PA_STREAM_ADJUST_LATENCY, nullptr, nullptr)
                      >= 0;
    }

    bool hasRoom() const
    {
        return m_pulse.pa_stream_get_state(m_stream) == PA_STREAM_READY
               && m_pulse.pa_stream_writable_size(m_stream) > 0;
    }

    bool isAlive() const
    {
        return PA_CONTEXT_IS_GOOD(m_pulse.pa_context_get_state(m_context)) != 0
               && (m_stream == nullptr
                   || PA_STREAM_IS_GOOD(m_pulse.pa_stream_get_state(m_stream)) != 0);
    }

    bool waitUntil(const std::function<bool()> &ready)
    {
        constexpr int sliceMicroseconds = 20'000;
        const QDeadlineTimer deadline(patienceMs);
        while (!m_isClosing && isAlive() && !deadline.hasExpired()) {
            if (ready())
                return true;
            if (m_pulse.pa_mainloop_prepare(m_loop, sliceMicroseconds) < 0
                || m_pulse.pa_mainloop_poll(m_loop) < 0 || m_pulse.pa_mainloop_dispatch(m_loop) < 0)
                break;
        }
        return false;
    }

    const PulseLibrary &m_pulse;
    const std::atomic_bool &m_isClosing;
    pa_mainloop *m_loop;
    pa_context *m_context = nullptr;
    pa_stream *m_stream = nullptr;
};

} // namespace

void playOnSystemOutput(const SampleSource &source, const std::atomic_bool &isClosing)
{
    // A QLibrary stays loaded when it is destroyed, so only the first call pays for this.
    const PulseLibrary pulse;
    if (pulse.complete)
        PulsePlayback(pulse, isClosing).play(source);
}

} // namespace metro
