#include "ui/dialogs/players_dialog.h"

#include "ui/common/screen_bound_area.h"
#include "ui/common/widgets.h"

#include <QVBoxLayout>

namespace metro {

PlayersDialog::PlayersDialog(const Players &players, QWidget *parent)
    : QDialog(parent)
    , m_editor(new PlayersEditor(players))
{
    auto *body = new QVBoxLayout;
    body->addWidget(m_editor);
    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(new ScreenBoundArea(body));
    layout->addWidget(dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    keepTranslated(this, [this] { setWindowTitle(tr("Players")); });
}

} // namespace metro
