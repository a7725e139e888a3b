#include "core/model/progress.h"

#include "core/model/library.h"
#include "core/progress/daily_deal.h"
#include "core/storage/library/mistakes.h"
#include "core/storage/library/people.h"
#include "core/storage/library/rewards.h"

namespace metro {

Progress::Progress(Library &library, QObject *parent)
    : QObject(parent)
    , m_library(library)
{
    // A timer set for midnight would miss a change of the clock or the zone, and a sleep.
    m_dateWatch.start(std::chrono::seconds(20));
    connect(&m_dateWatch, &QTimer::timeout, this, &Progress::checkDate);
    connect(&library, &Library::householdChanged, this, [this] {
        workOutMissingGoals();
        emit changed();
    });
    workOutMissingGoals();
}

void Progress::checkDate()
{
    if (const QDate date = today(); std::exchange(m_lastDate, date) != date)
        emit changed();
}

std::optional<MedalGoals> Progress::goalsOn(QDate date) const
{
    const std::map<QDate, MedalGoals> &goals = m_library.household().goals;
    return goals.contains(date) ? std::optional(goals.at(date)) : std::nullopt;
}

void Progress::workOutGoals(QDate date)
{
    if (goalsOn(date) || std::exchange(m_dateAtWork, date) == date)
        return;
    m_working.start(
        [date](const Effort &effort, auto &) { return DailyDeal::goalsOn(date, effort); },
        [this, date](const MedalGoals &goals) {
            m_library.write([date, goals](Database &db) { library::storeGoals(db, date, goals); },
                            Library::Worth::Minor);
        });
}

/// A day that somebody has played needs its goals, or its medal cannot be awarded.
void Progress::workOutMissingGoals()
{
    for (const Member &member : m_library.household().members) {
        for (const auto &[date, attempt] : member.achievements.days) {
            if (attempt.awaitsGoals() && !m_working.isRunning())
                workOutGoals(date);
        }
    }
}

void Progress::notePuzzle(const QString &person, const QString &puzzle, Solved solved)
{
    m_library.write([=](Database &db) { library::notePuzzle(db, person, puzzle, solved); });
}

void Progress::noteExercise(const QString &person, const QString &exercise)
{
    m_library.write([=](Database &db) { library::storeExercise(db, person, exercise); });
}

void Progress::noteBookmark(const QString &person, const Bookmark &bookmark)
{
    m_library.write([=](Database &db) { library::storeBookmark(db, person, bookmark); },
                    Library::Worth::Minor);
}

void Progress::notePractice(const Mistake &mistake, bool isSolved)
{
    m_library.write([mistake, isSolved, day = today()](Database &db) {
        library::notePractice(db, mistake, isSolved, day);
    });
}

} // namespace metro

#include "moc_progress.cpp"
