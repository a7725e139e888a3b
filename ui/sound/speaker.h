#pragma once

#include "ui/sound/audio_output.h"
#include "ui/sound/sounds.h"

#include <QObject>

#include <memory>

namespace metro {

/// Plays the game's sounds on a thread of its own, which starts with the first of them. The output
/// is open only from a sound until a second after the last. No call waits for it.
class Speaker : public QObject
{
    Q_OBJECT

public:
    explicit Speaker(QObject *parent = nullptr, AudioOutput output = playOnSystemOutput);
    ~Speaker() override;

    /// From 0 to 100. A new speaker is at 0, which is off: the output is then never opened.
    void setVolume(int percent);
    int volume() const;

    /// See synthesise() for @p step. A sound that cannot start within half a second is dropped.
    void play(Sound sound, int step = 0);

signals:
    /// Sent by play() unless the speaker is off, whether or not there is a device.
    void played(metro::Sound /*sound*/, int /*step*/);

private:
    class Worker;
    std::unique_ptr<Worker> m_worker;
};

} // namespace metro
