#include "ui/window/game_page.h"

#include "ui/panels/detail_tabs.h"
#include "ui/panels/result_panel.h"
#include "ui/panels/score_panel.h"
#include "ui/panels/turn_panel.h"

namespace metro {

GamePage::GamePage(Session &session, const Actions &actions, QWidget *parent)
    : TableWidget(session.turn(), session.preferences(), parent)
{
    const GameModel &model = session.model();
    auto *turn = new TurnPanel(*this, &session.computers());
    auto *result = new ResultPanel(
        *this, {actions["playAgain"], actions["sameDeal"], actions["review"], actions["print"]});
    addCard(turn, Group::Action);
    addCard(result, Group::Action);
    addCard(new ScorePanel(*this), Group::Reference);
    addCard(new DetailTabs(board(), session.preferences()), Group::Reference);

    const auto showTurnOrResult = [=, &model] {
        turn->setVisible(!model.position().isOver());
        result->setVisible(model.position().isOver());
    };
    connect(&model, &GameModel::positionChanged, this, showTurnOrResult);
    showTurnOrResult();
}

} // namespace metro
