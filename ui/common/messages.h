#pragma once

#include <QMessageBox>

/// Message boxes whose text stays plain, whatever names and paths it holds.
namespace metro::messages {

void warn(QWidget *parent, const QString &text);
/// Offers Save, which is the default, Discard as "Don't Save", and Cancel.
QMessageBox::StandardButton askToSave(QWidget *parent, const QString &text);
/// Offers @p action or Cancel, which is the default.
bool confirm(QWidget *parent, const QString &text, const QString &action);

} // namespace metro::messages
