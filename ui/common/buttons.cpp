#include "ui/common/buttons.h"

#include "ui/common/labels.h"

#include <QDialog>

namespace metro {

ButtonRole roleOf(const QWidget *widget)
{
    return static_cast<ButtonRole>(widget ? widget->property("buttonRole").toInt() : 0);
}

QPushButton *primaryButton(const char *name)
{
    QPushButton *button = panelButton(name, ButtonRole::Primary);
    button->setFont(boldFont());
    return button;
}

QPushButton *panelButton(const char *name, ButtonRole role)
{
    auto *button = new QPushButton;
    button->setProperty("buttonRole", static_cast<int>(role));
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);
    return button;
}

QDialogButtonBox *dialogButtons(QDialog *dialog, QDialogButtonBox::StandardButtons buttons)
{
    auto *box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return box;
}

} // namespace metro
