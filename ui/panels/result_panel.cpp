#include "ui/panels/result_panel.h"

#include "core/text/narrator.h"

#include <QGridLayout>
#include <QMenu>

namespace metro {

ResultPanel::ResultPanel(const PublicTable &table, const Actions &actions, QWidget *parent)
    : Card(parent)
{
    QLabel *title = titleLabel();
    title->setObjectName("resultTitle");
    auto *playAgain = primaryButton("playAgainButton");
    auto *review = primaryButton("reviewButton");
    QPushButton *sameDeal = panelButton("sameDealButton");
    QPushButton *sheet = panelButton("sheetButton");
    sheet->setMenu(new QMenu(sheet));
    sheet->menu()->addActions(actions.printing);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->addWidget(title, 0, 0, 1, 2);
    layout->addWidget(playAgain, 1, 0);
    layout->addWidget(review, 1, 1);
    layout->addWidget(sameDeal, 2, 0);
    layout->addWidget(sheet, 2, 1);

    connect(playAgain, &QPushButton::clicked, actions.playAgain, &QAction::trigger);
    connect(review, &QPushButton::clicked, actions.review, &QAction::trigger);
    connect(sameDeal, &QPushButton::clicked, actions.sameDeal, &QAction::trigger);

    const auto refresh = [=, &table] {
        title->setText(Narrator(table.players()).headline(table.position()));
        playAgain->setText(tr("Play again"));
        review->setText(tr("Review the game"));
        sameDeal->setText(tr("Same deal again"));
        sameDeal->setToolTip(tr("The same tiles in the same order, with the seats swapped"));
        sheet->setText(tr("Score sheet"));
    };
    connect(&table, &PublicTable::positionChanged, this, refresh);
    connect(&table, &PublicTable::playersChanged, this, refresh);
    keepTranslated(this, refresh);
}

} // namespace metro
