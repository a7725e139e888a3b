#pragma once

#include <QLabel>

namespace metro {

/// A wrapping label that never reads a name as HTML.
QLabel *plainLabel();
QLabel *titleLabel();
/// Escapes @p text for a tooltip, which has no setting that stops it from reading HTML.
QString plainToolTip(const QString &text);
/// For menus and buttons, where a single & would make a mnemonic.
QString withoutMnemonics(QString text);
/// Bold, and otherwise whatever the text round it is.
QFont boldFont();

} // namespace metro
