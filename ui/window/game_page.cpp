#include "ui/window/game_page.h"

#include "core/text/languages.h"
#include "core/text/rating_text.h"
#include "core/text/table_text.h"
#include "ui/common/language_and_look.h"
#include "ui/daily/daily_card.h"
#include "ui/panels/coach_panel.h"
#include "ui/panels/detail_tabs.h"
#include "ui/panels/first_note_panel.h"
#include "ui/panels/hint_panel.h"
#include "ui/panels/result_panel.h"
#include "ui/panels/score_panel.h"
#include "ui/panels/turn_panel.h"

namespace metro {

namespace {

/// What the game on the table did to its player's rating.
QString rewardText(Session &session)
{
    const std::optional<Game::Reward> &reward = session.document().reward();
    if (!session.model().isOver())
        return {};
    if (session.model().events().has(Event::Withdrawal))
        return RatingText::ifResigned({});
    if (!reward)
        return {};
    return RatingText::afterDuel(*reward) + u' '
           + RatingText::nextOpponent(session.people().withId(reward->person).rating);
}

} // namespace

GamePage::GamePage(Session &session, const Actions &actions, QWidget *parent)
    : TableWidget(session.turn(), session.preferences(), parent)
{
    const GameModel &model = session.model();
    auto *turn = new TurnPanel(*this, &session.computers());
    auto *result = new ResultPanel(*this, {actions[Action::PlayAgain], actions[Action::SameDeal],
                                           actions[Action::Review], actions[Action::Print]});
    auto *coach = new CoachPanel(*this, session.coach());
    board().boardScene().offerForecast();
    auto *scores = new ScorePanel(*this);
    connect(&session.turn(), &TurnController::viewersChanged, scores, &ScorePanel::refresh);
    connect(&session.preferences(), &Preferences::changed, scores, &ScorePanel::refresh);
    addCard(turn, Group::Action);
    addCard(result, Group::Action);
    addCard(coach, Group::Action);
    addCard(new HintPanel(session.turn(), session.adviser(), this), Group::Action);
    addCard(new FirstNotePanel(board(), session.guide(), this), Group::Action);
    addCard(new DailyCard(session.progress(), session.people(), session.document(),
                          actions[Action::Calendar]),
            Group::Reference);
    addCard(scores, Group::Reference);
    addCard(new DetailTabs(*this, session.preferences(), actions[Action::Legend]),
            Group::Reference);

    const auto showOrigin = [result, &session] {
        result->setFootnote(rewardText(session));
        result->setInSeries(session.model().origin().kind == Origin::Kind::Series);
    };
    connect(&session.document(), &GameDocument::changed, this, showOrigin);
    followLanguageAndLook(result, showOrigin);

    const auto tellChild = [turn, &session] {
        const std::optional<FirstNote> note = session.guide().note();
        const Position &position = session.model().position();
        const InLanguage theirs(session.turn().reader().language);
        turn->setChildsNote(
            note ? TableText::firstNoteForChild(*note, position.seating().colourOf(position.turn()))
                 : QString());
    };
    connect(&session.guide(), &FirstGameGuide::changed, turn, tellChild);
    followLanguageAndLook(turn, tellChild);

    const auto setTimer = [turn, &preferences = session.preferences()] {
        turn->setTimeLimit(preferences.get(settings::turnTimer));
    };
    connect(&session.preferences(), &Preferences::changed, turn, setTimer);
    setTimer();

    const auto showTurnOrResult = [=, &model, &session] {
        QWidget *shown = session.coach().warning() ? static_cast<QWidget *>(coach) : turn;
        if (model.isOver() && shown == turn)
            shown = result;
        // The others go first. With two at once, the cards below would move away and back.
        for (QWidget *card : QWidgetList{turn, coach, result}) {
            if (card != shown)
                card->hide();
        }
        shown->show();
    };
    connect(&model, &GameModel::positionChanged, this, showTurnOrResult);
    connect(&session.coach(), &Coach::changed, this, showTurnOrResult);
    showTurnOrResult();

    // The result takes just the turn's room where it can, so that the cards below stay put.
    const auto matchHeights = [this, turn, result] {
        result->setMinimumHeight(turn->heightForWidth(cardRoom().width()));
    };
    connect(this, &TableWidget::cardRoomChanged, this, matchHeights);
    connect(&model, &GameModel::loaded, this, matchHeights);
}

} // namespace metro
