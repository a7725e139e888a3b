#pragma once

#include <QMessageBox>

/// Message boxes whose text stays plain, whatever names and paths it holds.
namespace metro::messages {

void warn(QWidget *parent, const QString &text);
QMessageBox::StandardButton ask(QWidget *parent, const QString &text,
                                QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton preferred);
/// Offers @p action or Cancel, which is the default.
bool confirm(QWidget *parent, const QString &text, const QString &action);

} // namespace metro::messages
