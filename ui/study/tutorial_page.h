#pragma once

#include "core/analysis/review.h"
#include "core/model/background_task.h"
#include "core/progress/exercise.h"
#include "core/progress/person.h"
#include "ui/study/exercise_page.h"
#include "ui/study/last_tile_card.h"

namespace metro {

/// The lessons of one course, from any of them on.
class TutorialPage : public ExercisePage
{
    Q_OBJECT

public:
    /// @p first is one of Collection::exercises().
    TutorialPage(const Exercise &first, Person pupil, const Preferences &preferences,
                 QWidget *parent = nullptr);

    std::optional<Bookmark> bookmark() const override
    {
        return Bookmark{Bookmark::Kind::Lesson, m_exercise->id()};
    }

signals:
    void exerciseDone(const QString &id);
    /// The last lesson on the rules is over.
    void gameWanted();

private:
    enum class Stage : std::uint8_t { Trying, Missed, DrewNeedlessly, Shown, Done };

    Prompt prompt() override;
    void chooseOther() override;
    void goOn() override;

    const std::vector<Exercise> &course() const;
    bool isLast() const { return m_exercise == &course().back(); }
    bool endsLesson() const
    {
        return isLast() || std::next(m_exercise)->lesson() != m_exercise->lesson();
    }
    bool isStrategy() const
    {
        return Exercise::courseOf(m_exercise->goal()) == Exercise::Course::Strategy;
    }
    bool offersAnswer() const { return isStrategy() && m_stage == Stage::Missed; }
    bool referee(const Move &move);
    void judge(const Move &move);
    void begin(const Exercise &exercise);
    void advance(Stage stage);

    const Exercise *m_exercise;
    Person m_pupil;
    Stage m_stage = Stage::Trying;
    Verdict m_verdict;
    BackgroundTask<Verdict> m_judging;
    LastTileCard *m_lastTile = new LastTileCard;
};

} // namespace metro
