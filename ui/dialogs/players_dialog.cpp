#include "ui/dialogs/players_dialog.h"

#include "ui/common/widgets.h"

#include <QVBoxLayout>

namespace metro {

PlayersDialog::PlayersDialog(const Players &players, QWidget *parent)
    : QDialog(parent)
    , m_editor(new PlayersEditor(players))
{
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_editor);
    layout->addWidget(dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    keepTranslated(this, [this] { setWindowTitle(tr("Players")); });
}

} // namespace metro
