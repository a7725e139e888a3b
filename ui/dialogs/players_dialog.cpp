#include "ui/dialogs/players_dialog.h"

#include "ui/common/buttons.h"
#include "ui/common/language_and_look.h"
#include "ui/common/screen_bound_area.h"
#include "ui/dialogs/personal_pane.h"
#include "ui/dialogs/players_editor.h"

#include <QVBoxLayout>

namespace metro {

PlayersDialog::PlayersDialog(TablePlan &plan, const Preferences &preferences, QWidget *parent)
    : QDialog(parent)
{
    auto *editor = new PlayersEditor(plan);
    auto *body = new QVBoxLayout;
    body->addWidget(editor);
    body->addWidget(new PersonalPane(plan, preferences));
    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(new ScreenBoundArea(body));
    layout->addWidget(dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    editor->focusOn(0, SeatCard::Control::Name);
    followLanguageAndLook(this, [this] { setWindowTitle(tr("Players")); });
}

} // namespace metro
