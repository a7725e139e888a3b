#include "ui/panels/coach_panel.h"

#include "core/text/advice_text.h"
#include "core/text/languages.h"
#include "ui/common/buttons.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace metro {

CoachPanel::CoachPanel(TableWidget &table, Coach &coach, QWidget *parent)
    : Card(parent)
{
    QLabel *title = titleLabel();
    auto *words = new FittedLabel(FittedLabel::Face::Text, 4);
    words->setObjectName("coachWords");
    QPushButton *takeBack = primaryButton("takeBack");
    QPushButton *playOn = panelButton("playOn");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto *buttons = new WrappingRow;
    buttons->add(takeBack, 1);
    buttons->add(playOn, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(title);
    layout->addWidget(words);
    layout->addLayout(buttons);

    BoardView &board = table.board();
    connect(takeBack, &QPushButton::clicked, &coach, &Coach::takeBack);
    connect(playOn, &QPushButton::clicked, &coach, &Coach::playOn);
    const auto refresh = [=, &board, &coach] {
        const PublicTable &game = board.turn().table();
        const Viewer pupil =
            coach.warning() ? board.turn().viewerAt(game.positionBefore(game.cursor() - 1).turn())
                            : Viewer();
        const InLanguage theirs(pupil.language);
        words->setLarge(pupil.hasLargeText || pupil.isChild());
        title->setText(tr("Wait a moment!"));
        takeBack->setText(tr("Take it back"));
        playOn->setText(tr("Play on"));
        if (coach.warning())
            words->setText(pupil.isChild() ? tr("There is a better square!")
                                           : AdviceText(game.players()).warning(*coach.warning()));
    };
    // Queued, so that the card is on screen by then.
    connect(
        &coach, &Coach::changed, this,
        [=, &board, &coach] {
            if (coach.warning()) {
                takeBack->setFocus();
                speak(takeBack, title->text() + u' ' + words->text());
            } else if (board.isVisible()) {
                board.setFocus();
            }
        },
        Qt::QueuedConnection);
    connect(&coach, &Coach::changed, this, refresh);
    followLanguageAndLook(this, refresh);
}

} // namespace metro

#include "moc_coach_panel.cpp"
