#pragma once

#include "core/model/background_task.h"
#include "core/progress/achievements.h"
#include "core/progress/practice.h"

#include <QTimer>

namespace metro {

class Library;

/// What daily deals and practice need beside the people's achievements: the date, each day's goals,
/// and ways to note what was done.
class Progress : public QObject
{
    Q_OBJECT

public:
    explicit Progress(Library &library, QObject *parent = nullptr);

    /// The local date.
    QDate today() const { return m_clock(); }
    void setClock(std::function<QDate()> clock) { m_clock = std::move(clock); }
    /// Sends changed() if the date is no longer what it was. A timer calls it too.
    void checkDate();

    std::optional<MedalGoals> goalsOn(QDate date) const;
    /// In the background, unless they are known. changed() follows.
    void workOutGoals(QDate date);

    void notePuzzle(const QString &person, const QString &puzzle, Solved solved);
    void noteExercise(const QString &person, const QString &exercise);
    void noteBookmark(const QString &person, const Bookmark &bookmark);
    void notePractice(const Mistake &mistake, bool isSolved);

signals:
    /// The date, the goals or somebody's achievements may have changed.
    void changed();

private:
    void workOutMissingGoals();

    Library &m_library;
    std::function<QDate()> m_clock = QDate::currentDate;
    QDate m_lastDate = today();
    QTimer m_dateWatch;
    QDate m_dateAtWork;
    BackgroundTask<MedalGoals> m_working;
};

} // namespace metro
