#pragma once

#include <QAbstractButton>
#include <QLabel>

namespace metro {

/// A wrapping label that never reads a name as HTML.
QLabel *plainLabel();
QLabel *titleLabel();
/// Names a button that has only a picture, for a screen reader and as its tooltip. Nothing else has
/// a tooltip, because a finger cannot ask for one.
void nameIconButton(QAbstractButton *button, const QString &name);
/// For menus and buttons, where a single & would make a mnemonic.
QString withoutMnemonics(QString text);
/// Bold, and otherwise whatever the text round it is.
QFont boldFont();

} // namespace metro
