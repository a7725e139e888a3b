#include "ui/board/move_animator.h"

#include "ui/board/timing.h"
#include "ui/board/train_item.h"

#include <QTimer>

namespace metro {

MoveAnimator::MoveAnimator(BoardScene &scene, const PublicTable &table,
                           const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_scene(scene)
    , m_table(table)
    , m_preferences(preferences)
{
    const auto followVolume = [this] {
        m_speaker.setVolume(
            m_preferences.isOn(settings::sound) ? m_preferences.get(settings::volume) : 0);
    };
    followVolume();
    connect(&preferences, &Preferences::changed, this, followVolume);
    connect(&table, &PublicTable::movePlayed, this, &MoveAnimator::playLastMove);
    connect(&table, &PublicTable::jumped, this, [this] {
        stop();
        if (std::exchange(m_wasJustLoaded, false) && m_table.moveCount() == 0 && speed() > 0)
            dealOpening();
    });
    connect(&table, &PublicTable::loaded, this, [this] { m_wasJustLoaded = true; });
}

void MoveAnimator::dealOpening()
{
    int delay = timing::slide;
    for (int count = 0; const Move &move : m_table.opening()) {
        if (move.isDraw)
            continue;
        m_scene.tileItem(move.square).arrive(speed(), delay += timing::deal);
        if (count++ % 4 == 0)
            after(delay, [this] { m_speaker.play(Sound::Tile); });
    }
    for (const Station station : m_table.opening().empty() ? StationSet() : allStations)
        m_scene.lineItem(station).growFrom(0, speed(), delay + timing::settle);
}

void MoveAnimator::after(int delay, const std::function<void()> &action)
{
    QTimer::singleShot(qRound(delay / std::max(speed(), 1.0)), m_running.get(), action);
}

void MoveAnimator::playLastMove()
{
    const Move move = m_table.moveAt(m_table.cursor() - 1);
    if (move.isDraw)
        return;
    std::vector<LineChange> changes =
        lineChanges(m_table.positionBefore(m_table.cursor() - 1), move);
    // In a job some lines are not drawn.
    std::erase_if(changes, [this](const LineChange &change) {
        return !m_scene.picture().colourAt(change.station);
    });
    const bool ends = m_table.position().isOver();
    if (speed() == 0) {
        m_speaker.play(Sound::Tile);
        const auto best = std::ranges::max_element(
            changes, {}, [](const LineChange &change) { return change.after.end; });
        if (ends)
            m_speaker.play(Sound::Finale);
        else if (best != changes.end() && best->after.isFinished())
            playArrival(best->after);
        return;
    }

    emit tileLeavesHand(move);
    m_scene.tileItem(move.square).arrive(speed());
    after(timing::slide, [this] { m_speaker.play(Sound::Tile); });
    int lastArrival = 0;
    for (const LineChange &change : changes) {
        m_scene.lineItem(change.station).growFrom(change.before.length, speed());
        if (!change.after.isFinished())
            continue;
        lastArrival = std::max(lastArrival, timing::arrival(change));
        TrainItem *train = sendTrain(change.station, timing::departure(change));
        connect(train, &TrainItem::arrived, this, [this, train, change] {
            playArrival(change.after);
            emit trainArrived(change.owner, change.after.points(), train->pos());
        });
    }
    if (ends && m_table.job()) {
        after(lastArrival + timing::stand, [this] { m_speaker.play(Sound::Finale); });
    } else if (ends) {
        m_isCelebrating = true;
        after(lastArrival + timing::stand, [this] { takeLapOfHonour(); });
        emit celebrationChanged();
    }
}

TrainItem *MoveAnimator::sendTrain(Station station, int delay)
{
    auto *train = new TrainItem(m_scene.picture(), station);
    train->setParent(m_running.get());
    train->setTheme(m_scene.theme());
    m_scene.addItem(train);
    connect(train, &TrainItem::passed, this,
            [this](int count) { m_speaker.play(Sound::Passage, count - 1); });
    train->start(delay, std::max(speed(), 1.0));
    return train;
}

void MoveAnimator::playArrival(const Line &line)
{
    m_speaker.play(line.end == LineEnd::AtCentre ? Sound::Centre : Sound::Arrival);
}

void MoveAnimator::takeLapOfHonour()
{
    const Station longest = longestLine(m_table.position());
    m_scene.spotlight(longest);
    sendTrain(longest, timing::stand);
    // The call is queued, because skipCelebration() deletes the timer that would be calling it.
    after(2 * timing::stand + timing::ride(m_table.position().board().line(longest)), [this] {
        QMetaObject::invokeMethod(this, &MoveAnimator::skipCelebration, Qt::QueuedConnection);
    });
}

void MoveAnimator::skipCelebration()
{
    if (!m_isCelebrating)
        return;
    stop();
    m_speaker.play(Sound::Finale);
}

void MoveAnimator::stop()
{
    m_running = std::make_unique<QObject>();
    m_scene.spotlight(noStation);
    for (Square square = 0; square < squareCount; ++square)
        m_scene.tileItem(square).stopAnimation();
    for (const Station station : allStations)
        m_scene.lineItem(station).stopAnimation();
    emit stopped();
    if (std::exchange(m_isCelebrating, false))
        emit celebrationChanged();
}

} // namespace metro

#include "moc_move_animator.cpp"
