#pragma once

#include "core/game/diary.h"
#include "core/model/background_task.h"
#include "core/storage/retrier.h"
#include "core/storage/stored.h"

#include <QTimer>

namespace metro {

class GameModel;

/// Keeps everybody's Diary. It knows a daily deal on the table by the game itself, so an attempt
/// counts however it got there. What cannot be written yet shows at once, and is tried again.
class Journal : public QObject
{
    Q_OBJECT

public:
    Journal(GameModel &model, const QString &dataFolder, QObject *parent = nullptr);
    ~Journal() override;
    Q_DISABLE_COPY_MOVE(Journal)

    /// Takes in what other windows have written.
    void reload();
    const Diaries &diaries() const { return m_diaries; }
    /// Why the file lacks something. Empty while all is well.
    const QString &trouble() const { return m_writer.trouble(); }

    /// The local date. changed() is sent when it changes.
    QDate today() const { return m_clock(); }
    void setClock(std::function<QDate()> clock) { m_clock = std::move(clock); }

    std::optional<MedalGoals> goalsOn(QDate date) const;
    /// In the background, unless they are known. changed() follows.
    void workOutGoals(QDate date);

    /// A daily deal and its player.
    struct Sitting {
        QDate date;
        QString person;
        /// False for a game that comes after the first attempt.
        bool counts = true;
    };
    /// Nothing unless the game on the table is a daily deal.
    std::optional<Sitting> sitting() const;

    void noteSolved(const QString &person, const QString &puzzle, Solved solved);
    void erase(const QString &person);

signals:
    void changed();
    void reported(const QString &text);

private:
    using Edit = std::function<void(Diaries &)>;

    void noteLoad();
    void noteMove();
    void noteEnding();
    void keepGoals();
    void apply(const Edit &edit);
    void writeEdits(Patience patience);
    Report reporter();

    GameModel &m_model;
    Stored<Diaries> m_file;
    Diaries m_diaries;
    /// Those that the file has yet to take. Running one again does no harm.
    QList<Edit> m_edits;
    Retrier m_writer;

    std::function<QDate()> m_clock = QDate::currentDate;
    QDate m_lastDate = today();
    QTimer m_dateWatch;

    std::map<QDate, MedalGoals> m_workedOut;
    QDate m_dateAtWork;
    BackgroundTask<MedalGoals> m_working;
};

} // namespace metro
