#include "ui/window/game_page.h"

#include "core/text/languages.h"
#include "core/text/table_text.h"
#include "ui/common/language_and_look.h"
#include "ui/daily/daily_card.h"
#include "ui/ending/ending_card.h"
#include "ui/panels/coach_panel.h"
#include "ui/panels/detail_tabs.h"
#include "ui/panels/first_note_panel.h"
#include "ui/panels/hint_panel.h"
#include "ui/panels/lap_card.h"
#include "ui/panels/remark_view.h"
#include "ui/panels/score_panel.h"
#include "ui/panels/turn_panel.h"
#include "ui/works/goal_card.h"
#include "ui/works/job_ending_card.h"

#include <QStackedWidget>

namespace metro {

GamePage::GamePage(Session &session, const Actions &actions, QWidget *parent)
    : TableWidget(session.turn(), session.preferences(), parent)
{
    const GameModel &model = session.model();
    auto *turn = new TurnPanel(*this, &session.computers());
    auto *lap = new LapCard(*this);
    auto *ending = new EndingCard(session, {actions[Action::NextDuel], actions[Action::PlayAgain],
                                            actions[Action::SameDeal], actions[Action::Calendar],
                                            actions[Action::Review], actions[Action::Print]});
    auto *goal = new GoalCard(board());
    auto *jobEnding = new JobEndingCard(
        model, session.preferences(),
        {actions[Action::Works], actions[Action::PlayAgain], actions[Action::Print]});
    auto *remark = new RemarkView(this);
    auto *coach = new CoachPanel(*this, session.coach());
    board().boardScene().offerForecast();
    auto *scores = new ScorePanel(*this);
    connect(&session.turn(), &TurnController::viewersChanged, scores, &ScorePanel::refresh);
    connect(&session.preferences(), &Preferences::changed, scores, &ScorePanel::refresh);
    addCard(turn, Group::Action);
    addCard(lap, Group::Action);
    addCard(coach, Group::Action);
    addCard(new HintPanel(session.turn(), session.adviser(), this), Group::Action);
    addCard(new FirstNotePanel(board(), session.guide(), this), Group::Action);
    addCard(new DailyCard(session.progress(), session.document()), Group::Reference);
    addCard(scores, Group::Reference);
    addCard(goal, Group::Reference);
    addCard(new DetailTabs(*this, session.preferences(), actions[Action::Legend]),
            Group::Reference);

    remark->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    addCard(remark, Group::Reference);
    auto *endings = new QStackedWidget;
    endings->addWidget(ending);
    endings->addWidget(jobEnding);
    setCover(endings);
    const auto showScoresOrGoal = [=, &model] {
        scores->setVisible(!model.job());
        goal->setVisible(model.job().has_value());
        endings->setCurrentIndex(model.job() ? 1 : 0);
    };
    connect(&model, &GameModel::loaded, this, showScoresOrGoal);
    showScoresOrGoal();
    connect(goal, &GoalCard::restWanted, this, [&table = session.model()] {
        while (!table.isOver())
            table.play(table.view(table.position().turn()).legalMoves().front());
    });
    connect(&board(), &BoardView::nextWanted, jobEnding, &JobEndingCard::focusNextButton);
    connect(&board(), &BoardView::nextWanted, ending, &EndingCard::focusNextButton);
    connect(ending, &EndingCard::moveWanted, this, &GamePage::moveWanted);

    // A child reads one sentence at a time, and a cramped column has no room for small talk.
    const auto showRemark = [this, remark, &session] {
        const std::optional<TableTalk::Remark> said = session.talk().remark();
        const bool isShown =
            said && !session.model().isOver() && !isCramped() && !session.turn().reader().isChild();
        remark->setVisible(isShown);
        const InLanguage theirs(session.turn().reader().language);
        if (isShown)
            remark->display(session.model(), *said);
    };
    connect(&session.talk(), &TableTalk::changed, this, showRemark);
    connect(&session.turn(), &TurnController::viewersChanged, this, showRemark);
    connect(this, &TableWidget::cardRoomChanged, this, showRemark);
    followLanguageAndLook(remark, showRemark);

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

    const auto showTurnOrEnding = [=, this, &model, &session] {
        QWidget *shown = session.coach().warning() ? static_cast<QWidget *>(coach) : turn;
        const bool hasEnded = model.isOver() && shown == turn;
        if (hasEnded && animator().isCelebrating())
            shown = lap;
        // The others go first. With two at once, the cards below would move away and back.
        for (QWidget *card : QWidgetList{turn, coach, lap}) {
            if (card != shown)
                card->hide();
        }
        shown->show();
        showCover(hasEnded && shown == turn);
    };
    // After a new move it waits for the animator, which may begin a lap of honour.
    for (const auto signal : {&PublicTable::movePlayed, &PublicTable::jumped})
        connect(&model, signal, this, showTurnOrEnding);
    connect(&animator(), &MoveAnimator::celebrationChanged, this, showTurnOrEnding);
    connect(&session.coach(), &Coach::changed, this, showTurnOrEnding);
    showTurnOrEnding();

    // The lap of honour takes just the turn's room where it can, so that the cards below stay put.
    const auto matchHeights = [this, turn, lap] {
        lap->setMinimumHeight(turn->heightForWidth(cardRoom().width()));
    };
    connect(this, &TableWidget::cardRoomChanged, this, matchHeights);
    connect(&model, &GameModel::loaded, this, matchHeights);
}

} // namespace metro

#include "moc_game_page.cpp"
