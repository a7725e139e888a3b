#include "ui/sound/audio_output.h"
#include "ui/sound/sounds.h"

#include <QDeadlineTimer>
#include <qt_windows.h>

#include <mmsystem.h>

#include <array>

namespace metro {

namespace {

/// Windows' present output, fed from a ring of blocks.
class WavePlayback
{
public:
    explicit WavePlayback(const std::atomic_bool &isClosing)
        : m_isClosing(isClosing)
        , m_blockDone(CreateEventW(nullptr, FALSE, FALSE, nullptr))
    {
    }

    ~WavePlayback()
    {
        if (m_device) {
            waveOutReset(m_device);
            for (Block &block : m_blocks)
                waveOutUnprepareHeader(m_device, &block.header, sizeof block.header);
            waveOutClose(m_device);
        }
        if (m_blockDone)
            CloseHandle(m_blockDone);
    }

    Q_DISABLE_COPY_MOVE(WavePlayback)

    void play(const SampleSource &source)
    {
        if (!open())
            return;
        for (std::size_t next = 0;; next = (next + 1) % m_blocks.size()) {
            Block &block = m_blocks[next];
            if (!waitUntilFree(block) || !source(block.samples)
                || waveOutWrite(m_device, &block.header, sizeof block.header) != MMSYSERR_NOERROR)
                return;
        }
    }

private:
    struct Block {
        WAVEHDR header{};
        std::array<std::int16_t, soundSampleRate / 100> samples{};
    };

    bool open()
    {
        constexpr WORD bytes = sizeof(std::int16_t);
        const WAVEFORMATEX format{
            WAVE_FORMAT_PCM, 1, soundSampleRate, soundSampleRate * bytes, bytes, 8 * bytes, 0};
        if (waveOutOpen(&m_device, WAVE_MAPPER, &format, reinterpret_cast<DWORD_PTR>(m_blockDone),
                        0, CALLBACK_EVENT)
            != MMSYSERR_NOERROR) {
            m_device = nullptr;
            return false;
        }
        for (Block &block : m_blocks) {
            block.header.lpData = reinterpret_cast<char *>(block.samples.data());
            block.header.dwBufferLength = sizeof block.samples;
            if (waveOutPrepareHeader(m_device, &block.header, sizeof block.header)
                != MMSYSERR_NOERROR)
                return false;
        }
        return true;
    }

    bool waitUntilFree(const Block &block) const
    {
        constexpr DWORD sliceMs = 20;
        // Long enough for a wireless speaker to wake.
        const QDeadlineTimer deadline(2000);
        while (!m_isClosing && !deadline.hasExpired()) {
            if ((block.header.dwFlags & WHDR_INQUEUE) == 0)
                return true;
            WaitForSingleObject(m_blockDone, sliceMs);
        }
        return false;
    }

    const std::atomic_bool &m_isClosing;
    HANDLE m_blockDone;
    HWAVEOUT m_device = nullptr;
    /// A tenth of a second, which outlasts several of the scheduler's ticks.
    std::array<Block, 10> m_blocks;
};

} // namespace

void playOnSystemOutput(const SampleSource &source, const std::atomic_bool &isClosing)
{
    WavePlayback(isClosing).play(source);
}

} // namespace metro
