#include "ui/window/game_page.h"

#include "core/storage/save_format.h"
#include "core/text/rating_text.h"
#include "core/text/series_text.h"
#include "ui/common/language_and_look.h"
#include "ui/daily/daily_card.h"
#include "ui/panels/coach_panel.h"
#include "ui/panels/detail_tabs.h"
#include "ui/panels/hint_panel.h"
#include "ui/panels/result_panel.h"
#include "ui/panels/score_panel.h"
#include "ui/panels/turn_panel.h"

namespace metro {

namespace {

/// What the game on the table did to its player's rating, if it is their latest duel.
QString ratingAfter(Session &session)
{
    const std::optional<Duel> duel = Duel::of(session.model().players());
    if (!duel || !session.model().position().isOver() || session.people().isLoading())
        return {};
    const Career career = session.people().careerOf(duel->person);
    return career.recentGames.endsWith(SaveFormat::identityOf(session.model().saved()))
               ? RatingText::afterGame(career.rating)
               : QString();
}

} // namespace

GamePage::GamePage(Session &session, const Actions &actions, QWidget *parent)
    : TableWidget(session.turn(), session.preferences(), parent)
{
    const GameModel &model = session.model();
    auto *turn = new TurnPanel(*this, &session.computers());
    auto *result = new ResultPanel(*this, {actions["playAgain"], actions["sameDeal"],
                                           actions["review"], actions["printPreview"]});
    auto *coach = new CoachPanel(*this, session.coach());
    board().boardScene().offerForecast();
    auto *scores = new ScorePanel(*this);
    connect(&session.preferences(), &Preferences::changed, scores, &ScorePanel::refresh);
    addCard(turn, Group::Action);
    addCard(result, Group::Action);
    addCard(coach, Group::Action);
    addCard(new HintPanel(session.turn(), session.adviser(), this), Group::Action);
    addCard(new DailyCard(session.journal(), model, actions["calendar"]), Group::Reference);
    addCard(scores, Group::Reference);
    addCard(new DetailTabs(board(), session.preferences()), Group::Reference);

    const auto tellRating = [result, &session] { result->setFootnote(ratingAfter(session)); };
    connect(&session.people(), &People::changed, result, tellRating);
    connect(&model, &GameModel::positionChanged, result, tellRating);
    followLanguageAndLook(result, tellRating);

    const auto showSeries = [result, scores, &keeper = session.series()] {
        const std::optional<Series> &series = keeper.current();
        result->setInSeries(series.has_value());
        scores->setCaption(series ? SeriesText(*series).stage(keeper.currentGame()) : QString());
    };
    connect(&session.series(), &SeriesKeeper::changed, this, showSeries);
    followLanguageAndLook(scores, showSeries);
    const auto setTimer = [turn, &preferences = session.preferences()] {
        turn->setTimeLimit(preferences.get(settings::turnTimer));
    };
    connect(&session.preferences(), &Preferences::changed, turn, setTimer);
    setTimer();

    const auto showTurnOrResult = [=, &model, &session] {
        const bool coachSpeaks = session.coach().warning().has_value();
        coach->setVisible(coachSpeaks);
        turn->setVisible(!model.position().isOver() && !coachSpeaks);
        result->setVisible(model.position().isOver());
    };
    connect(&model, &GameModel::positionChanged, this, showTurnOrResult);
    connect(&session.coach(), &Coach::changed, this, showTurnOrResult);
    showTurnOrResult();
}

} // namespace metro
