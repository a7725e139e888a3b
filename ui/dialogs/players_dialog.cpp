#include "ui/dialogs/players_dialog.h"

#include "ui/common/buttons.h"
#include "ui/common/language_and_look.h"
#include "ui/common/screen_bound_area.h"
#include "ui/dialogs/players_editor.h"

#include "core/model/people.h"
#include "core/text/narrator.h"
#include "ui/common/labels.h"
#include "ui/common/portrait.h"
#include <QMenu>
#include <QVBoxLayout>

namespace metro {

PlayersDialog::PlayersDialog(TablePlan &plan, const Preferences &preferences, bool offersOthers,
                             QWidget *parent)
    : QDialog(parent)
{
    auto *editor = new PlayersEditor(plan, preferences);
    auto *body = new QVBoxLayout;
    QLabel *note = plainLabel();
    note->setAlignment(Qt::AlignCenter);
    body->addWidget(note);
    if (offersOthers)
        body->addLayout(seatColumns(plan, [&](Seat seat) { return createHandOver(plan, seat); }));
    body->addWidget(editor);

    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(new ScreenBoundArea(body));
    layout->addWidget(dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    editor->focusOn(0, SeatCard::Control::Name);
    followLanguageAndLook(this, [this, note] {
        setWindowTitle(tr("Players"));
        note->setText(tr("Correcting a person’s name changes it in all their games."));
    });
}

QWidget *PlayersDialog::createHandOver(TablePlan &plan, Seat seat)
{
    QPushButton *button = panelButton("somebodyElse");
    button->setObjectName(button->objectName() + QString::number(seat));
    button->setAutoDefault(false);

    auto *menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [&plan, menu, seat] {
        menu->clear();
        for (const Member &member : plan.people().all()) {
            const Player player = member.person.player();
            if (std::ranges::count(plan.players(), player.person, &Player::person) == 0) {
                menu->addAction(medallion(Theme::current(), 64, 1, faceOf(player)),
                                withoutMnemonics(plan.people().labelOf(player.person)), menu,
                                [&plan, seat, player] { plan.replace(seat, player); });
            }
        }
        menu->addAction(tr("A Guest"), menu, [&plan, seat] { plan.replace(seat, {}); });
    });
    followLanguageAndLook(button, [button, seat, &plan] {
        button->setText(withoutMnemonics(
            tr("Replace %1")
                .arg(button->fontMetrics().elidedText(Narrator(plan.players()).name(seat),
                                                      Qt::ElideMiddle,
                                                      7 * button->fontMetrics().height()))));
        button->setAccessibleDescription(tr("Who takes over seat %1").arg(seat + 1));
    });
    return button;
}

} // namespace metro

#include "moc_players_dialog.cpp"
