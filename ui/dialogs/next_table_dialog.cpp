#include "ui/dialogs/next_table_dialog.h"

#include "ui/common/buttons.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/screen_bound_area.h"
#include "ui/common/speech.h"
#include "ui/dialogs/guest_banner.h"
#include "ui/dialogs/players_editor.h"
#include "ui/dialogs/seat_details.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace metro {

NextTableDialog::NextTableDialog(TablePlan &plan, int game, const Preferences &preferences,
                                 QWidget *parent)
    : QDialog(parent)
{
    auto *editor = new PlayersEditor(plan, preferences);
    QLabel *note = plainLabel();
    auto *body = new QVBoxLayout;
    body->addWidget(new GuestBanner(plan));
    body->addWidget(editor);
    body->addWidget(note);
    QDialogButtonBox *buttons = dialogButtons(this, QDialogButtonBox::NoButton);
    QPushButton *start = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    buttons->addButton(QDialogButtonBox::Cancel);
    start->setObjectName("start");
    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(new ScreenBoundArea(body));
    layout->addWidget(buttons);

    start->setDefault(true);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(buttons->isAncestorOf(button));
    start->setFocus();
    connect(editor, &PlayersEditor::filled, start, qOverload<>(&QWidget::setFocus));
    connect(&editor->details(), &SeatDetails::explained, note, [note](const QString &text) {
        if (text != note->text())
            speak(note, text);
        note->setText(text);
    });
    followLanguageAndLook(this, [=, this] {
        setWindowTitle(tr("Who Plays Next?"));
        start->setText(tr("Play game %1").arg(game + 1));
        note->setText(
            tr("Everybody keeps their own results. Once somebody has come or gone, the series "
               "goes by places and no longer by the sum of the scores."));
    });
}

} // namespace metro

#include "moc_next_table_dialog.cpp"
