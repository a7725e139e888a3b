#pragma once

#include "core/analysis/review.h"
#include "core/model/background_task.h"
#include "ui/study/exercise_page.h"

namespace metro {

/// The verdict on @p move in the place of the one that @p verdict is about. A move that the review
/// has ranked keeps its loss, so that the two never disagree.
Verdict verdictOnTry(const Verdict &verdict, const SeatView &view, const Move &move);

/// One position of a review, in which any move can be tried. Tries are judged and never played.
class TryPage : public ExercisePage
{
    Q_OBJECT

public:
    /// @p verdict is about the move of @p game with index @p index.
    TryPage(const SavedGame &game, int index, Verdict verdict, const Preferences &preferences,
            QWidget *parent = nullptr);

private:
    Prompt prompt() override;
    void chooseOther() override { emit left(); }
    void goOn() override;

    Verdict m_verdict;
    std::optional<Verdict> m_tried;
    BackgroundTask<Verdict> m_judging;
};

} // namespace metro
