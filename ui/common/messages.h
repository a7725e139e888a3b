#pragma once

#include <QMessageBox>

/// Message boxes whose text stays plain, whatever names and paths it holds.
namespace metro::messages {

void warn(QWidget *parent, const QString &text);
void inform(QWidget *parent, const QString &text);
/// Returns the index of the chosen one of @p actions, of which the first is the default. It is -1
/// for Cancel.
int choose(QWidget *parent, const QString &text, const QStringList &actions);
/// Offers Save, which is the default, Discard as "Don't Save", and Cancel.
QMessageBox::StandardButton askToSave(QWidget *parent, const QString &text);
/// Offers @p action or Cancel, which is the default and can be given the text @p refusal.
bool confirm(QWidget *parent, const QString &text, const QString &action,
             const QString &refusal = {});

} // namespace metro::messages
