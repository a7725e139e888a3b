#pragma once

#include <QDialog>
#include <QScrollArea>

namespace metro {

/// Lets @p content scroll when it has too little room.
QScrollArea *scrolling(QWidget *content);
/// How many times the height of a line of text goes into the width of the screen.
int linesAcrossScreen(const QWidget &widget);
/// Sizes @p dialog in lines of text, as far as the screen allows.
void resizeInLines(QDialog *dialog, QSize lines);

} // namespace metro
