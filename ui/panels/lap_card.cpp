#include "ui/panels/lap_card.h"

#include "core/text/highlights.h"
#include "ui/common/buttons.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/panels/table_widget.h"

#include <QBoxLayout>
#include <QPushButton>

namespace metro {

LapCard::LapCard(TableWidget &table, QWidget *parent)
    : Card(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QLabel *title = titleLabel();
    title->setObjectName("lapTitle");
    auto *words = new FittedLabel(FittedLabel::Face::Text, 2);
    QPushButton *skip = panelButton("skipButton");
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(title);
    layout->addWidget(words, 1);
    layout->addWidget(skip, 0, Qt::AlignRight);

    connect(skip, &QPushButton::clicked, &table.animator(), &MoveAnimator::skipCelebration);
    connect(skip, &QPushButton::clicked, &table.board(), qOverload<>(&QWidget::setFocus));
    const auto refresh = [=, &table] {
        const PublicTable &game = table.board().turn().table();
        title->setText(tr("Lap of honour"));
        words->setText(table.animator().isCelebrating()
                           ? Highlights(game.players(), {game.position()}).longestLine()
                           : QString());
        skip->setText(tr("Skip"));
        // A new text takes the shortcut away.
        skip->setShortcut(Qt::Key_Escape);
    };
    connect(&table.animator(), &MoveAnimator::celebrationChanged, this, refresh);
    followLanguageAndLook(this, refresh);
}

} // namespace metro

#include "moc_lap_card.cpp"
