#include "tests/support/suite.h"
#include "ui/sound/mixer.h"
#include "ui/sound/speaker.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThread>

#include <complex>
#include <numbers>

namespace metro::test {

class SoundTest : public QObject
{
    Q_OBJECT

    static constexpr std::array allSounds{Sound::Tile, Sound::Passage, Sound::Arrival,
                                          Sound::Centre, Sound::Finale};

    template <typename Samples>
    static double peak(const Samples &samples)
    {
        double highest = 0;
        for (const double sample : samples)
            highest = std::max(highest, std::abs(sample));
        return highest;
    }
    /// How strongly the note that is @p semitones above middle C sounds in the first 50 ms.
    static double strength(const std::vector<float> &samples, int semitones)
    {
        const double turn =
            2 * std::numbers::pi * 261.63 * std::exp2(semitones / 12.0) / soundSampleRate;
        std::complex<double> sum;
        for (int index = 0; index < soundSampleRate / 20; ++index)
            sum += std::polar(1.0, turn * index) * static_cast<double>(samples[index]);
        return std::abs(sum);
    }
    static int passageNote(int step)
    {
        const std::vector<float> samples = synthesise(Sound::Passage, step);
        std::vector<double> strengths(48);
        for (int note = 0; note < 48; ++note)
            strengths[note] = strength(samples, note);
        return static_cast<int>(std::max_element(strengths.begin(), strengths.end())
                                - strengths.begin());
    }

    /// An output that keeps what it is given. Read @c heard only while it is closed.
    struct Recorder {
        std::vector<std::int16_t> heard;
        std::atomic_int opened = 0;
        std::atomic_int closed = 0;

        void operator()(const SampleSource &source, const std::atomic_bool &)
        {
            ++opened;
            heard.clear();
            for (std::array<std::int16_t, 480> block{}; source(block);)
                heard.insert(heard.end(), block.begin(), block.end());
            ++closed;
        }
    };

private slots:
    void soundsAreQuietAndStartAndEndWithoutAClick()
    {
        for (const Sound sound : allSounds) {
            for (const int step : {INT_MIN, 0, 7, 40, INT_MAX}) {
                const std::vector<float> samples = synthesise(sound, step);
                QVERIFY(peak(samples) > 0.05 && peak(samples) < 0.3);
                QVERIFY(std::abs(samples.front()) < 0.001 && std::abs(samples.back()) < 0.001);
                QVERIFY(std::ssize(samples) < 3 * soundSampleRate);
            }
        }
    }

    void passagesKeepRisingAndNeverGetShrill()
    {
        const int first = passageNote(0);
        int previous = first;
        for (int step = 1; step <= 60; ++step) {
            const int note = passageNote(step);
            // After two octaves, the loudest octave may change under the rising note.
            const int rise = step <= 10 ? note - previous : (note - previous + 24) % 12;
            QVERIFY2(rise == 2 || rise == 3, qPrintable(QString::number(step)));
            QVERIFY(note > first && note <= 33);
            previous = note;
        }
    }

    void overlappingSoundsAddUpAndNeverClip()
    {
        Mixer mixer;
        std::vector<std::int16_t> block(2);
        mixer.add({0.1F, 0.1F, 0.1F});
        mixer.take(block, 1);
        mixer.add({0.2F});
        mixer.take(block, 1);
        QCOMPARE(block, (std::vector<std::int16_t>{9830, 0}));
        QVERIFY(mixer.isEmpty());

        for (int copy = 0; copy < 20; ++copy)
            mixer.add(synthesise(Sound::Tile));
        block.resize(soundSampleRate);
        mixer.take(block, 1);
        QVERIFY(std::abs(peak(block) - Mixer::ceiling * INT16_MAX) < 2);
    }

    void offNeverOpensTheOutput()
    {
        Recorder recorder;
        {
            Speaker speaker(nullptr, std::ref(recorder));
            const QSignalSpy played(&speaker, &Speaker::played);
            speaker.play(Sound::Tile);
            speaker.setVolume(50);
            speaker.setVolume(-3);
            speaker.play(Sound::Tile);
            QCOMPARE(speaker.volume(), 0);
            QCOMPARE(played.size(), 0);
        }
        QCOMPARE(recorder.opened.load(), 0);
    }

    void eachSoundOpensTheOutputAnewAtItsVolume()
    {
        Recorder recorder;
        Speaker speaker(nullptr, std::ref(recorder));
        const QSignalSpy played(&speaker, &Speaker::played);
        const double full = peak(synthesise(Sound::Passage, 4)) * INT16_MAX;
        for (const auto &[volume, share] : {std::pair(250, 1.0), {50, 0.25}}) {
            speaker.setVolume(volume);
            speaker.play(Sound::Passage, 4);
            QTRY_COMPARE(recorder.closed.load(), played.size());
            QVERIFY(std::abs(peak(recorder.heard) - full * share) < 2);
        }
        QCOMPARE(recorder.opened.load(), 2);
        QCOMPARE(played.value(1), (QVariantList{QVariant::fromValue(Sound::Passage), 4}));
    }

    void aStalledOutputHoldsUpNeitherPlayNorExit()
    {
        std::atomic_int opened = 0;
        {
            Speaker speaker(nullptr, [&](const SampleSource &, const std::atomic_bool &stop) {
                ++opened;
                while (!stop)
                    QThread::msleep(1);
            });
            speaker.setVolume(100);
            speaker.play(Sound::Finale);
            QTRY_COMPARE(opened.load(), 1);
            for (int step = 0; step < 1000; ++step)
                speaker.play(Sound::Passage, step);
        }
        QCOMPARE(opened.load(), 1);
    }

    void aMissingServerIsTriedOnceForEachSound()
    {
        std::atomic_int tries = 0;
        Speaker speaker(nullptr, [&](const SampleSource &source, const std::atomic_bool &stop) {
            playOnSystemOutput(source, stop);
            ++tries;
        });
        speaker.setVolume(100);
        for (int sounds = 1; sounds <= 3; ++sounds) {
            speaker.play(Sound::Tile);
            QTRY_COMPARE(tries.load(), sounds);
        }
    }
};
METRO_SUITE(SoundTest)

} // namespace metro::test

#include "sound_test.moc"
