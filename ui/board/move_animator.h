#pragma once

#include "ui/board/board_scene.h"
#include "ui/sound/speaker.h"

#include <QPointer>

namespace metro {

/// Plays each new move on the scene and through the speaker, and the lap of honour at the end. An
/// undo, a redo or another game stops all of it at once.
class MoveAnimator : public QObject
{
    Q_OBJECT

public:
    MoveAnimator(BoardScene &scene, const PublicTable &table, const Preferences &preferences,
                 QObject *parent = nullptr);

    /// 1 is normal, and 0 means no animation.
    qreal speed() const { return m_preferences.get(settings::animation).speed; }
    const Speaker &speaker() const { return m_speaker; }

    /// From the move that decides the game until its longest line has had its lap of honour.
    bool isCelebrating() const { return m_isCelebrating; }
    void skipCelebration();
    /// One soft note, if sound is on.
    void chime() { m_speaker.play(Sound::Passage, 4); }

signals:
    void tileLeavesHand(const metro::Move &move);
    void trainArrived(metro::Seat owner, int points, QPointF scenePosition);
    /// Tells listeners to drop any animation of theirs that is under way.
    void stopped();
    void celebrationChanged();

private:
    void dealOpening();
    void playLastMove();
    /// Sends the train of @p station along its line after @p delay.
    class TrainItem *sendTrain(Station station, int delay);
    void playArrival(const Line &line);
    void takeLapOfHonour();
    void stop();
    /// Runs @p action after @p delay at normal speed, unless stop() comes first.
    void after(int delay, const std::function<void()> &action);

    BoardScene &m_scene;
    const PublicTable &m_table;
    const Preferences &m_preferences;
    Speaker m_speaker;
    /// The parent of all that is under way.
    std::unique_ptr<QObject> m_running = std::make_unique<QObject>();
    bool m_isCelebrating = false;
    bool m_wasJustLoaded = false;
};

} // namespace metro
