#pragma once

#include "core/game/job.h"
#include "core/game/setup.h"
#include "core/rules/route.h"

#include <QCoreApplication>

namespace metro {

/// What is said about a job of the Works.
class JobText
{
    Q_DECLARE_TR_FUNCTIONS(JobText)

public:
    explicit JobText(Job job)
        : m_job(std::move(job))
    {
    }

    static QString works();
    static QString kindName(JobGoal::Kind kind);
    /// The character who brings the job with this @p number, which is 0 for a fresh board.
    static Level patronOf(int number);
    static QString freshTitle();
    static QString freshStory();

    /// With its number.
    QString title() const;
    /// What its patron says.
    QString story() const;
    QString thanks(int stars) const;
    /// What to do, in a sentence.
    QString task() const;
    /// The same, with the points that the board had at the @p start if they count.
    QString taskOn(const Board &start) const;
    /// With a space after it. It is empty for a goal that does not count passages.
    QString whatAPassageIs() const;
    /// A value of the goal with its unit, such as "5 lines".
    QString amount(int value) const;
    QString starValues() const;
    /// The value on the board, and what the next star takes or what was earned.
    QString standing(const Position &position) const;

    /// One of the goal's named lines, with where it is to go.
    QString namedLine(int index) const;
    /// What the yellow lines are, and what those of the other colour are.
    std::pair<QString, QString> colourKey() const;

    /// What a legal @p move does to the lines that can still change the value.
    std::vector<LineChange> changesBy(const Position &position, const Move &move) const;
    /// What becomes of one of those.
    QString outcome(const Position &position, const Move &move, const LineChange &change) const;
    /// A sentence on the new value, if @p move changes it.
    QString gain(const Position &position, const Move &move) const;
    /// A sentence if @p move puts a star out of reach, or ends the line that a job is about.
    QString warning(const Position &position, const Move &move) const;
    /// A turn that ended with the placement @p move.
    QString turn(const Players &seated, const Position &before, const Move &move) const;
    QString hint(const Position &position, const Move &move) const;

private:
    QString lineNames() const;

    Job m_job;
};

} // namespace metro
