#include "ui/sound/speaker.h"

#include <QElapsedTimer>

#include <iostream>

/// Plays each line "VOLUME SOUND STEP" of its input, and answers with the microseconds that it
/// took.
int main()
{
    metro::Speaker speaker;
    int volume = 0;
    int sound = 0;
    int step = 0;
    while (std::cin >> volume >> sound >> step) {
        QElapsedTimer timer;
        timer.start();
        speaker.setVolume(volume);
        speaker.play(static_cast<metro::Sound>(sound), step);
        std::cout << timer.nsecsElapsed() / 1000 << std::endl;
    }
}
