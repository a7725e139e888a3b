#pragma once

#include <QDialogButtonBox>
#include <QPushButton>

namespace metro {

/// What a button is for. The style draws each role its own way.
enum class ButtonRole : std::uint8_t { Ordinary, Primary, Tab };
ButtonRole roleOf(const QWidget *widget);

/// A button beside the board. A click on it leaves the keyboard with the board.
QPushButton *panelButton(const char *name, ButtonRole role = ButtonRole::Ordinary);
/// The one button of a card that the user most likely wants.
QPushButton *primaryButton(const char *name);

/// Standard buttons that accept or reject @p dialog.
QDialogButtonBox *dialogButtons(QDialog *dialog, QDialogButtonBox::StandardButtons buttons);

} // namespace metro
