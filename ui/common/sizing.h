#pragma once

#include <QDialog>
#include <QScrollArea>

namespace metro {

/// Lets @p content scroll when it has too little room.
QScrollArea *scrolling(QWidget *content);
/// Sizes @p dialog in lines of text, as far as the screen allows.
void resizeInLines(QDialog *dialog, QSize lines);

} // namespace metro
