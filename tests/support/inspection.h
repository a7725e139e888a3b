#pragma once

#include <QStringList>

class QWidget;

namespace metro::test {

/// Gives @p window the keyboard, and lets its layouts settle.
void bringForward(QWidget &window);

/// What would stop somebody with poor eyes, a keyboard, a screen reader or a finger from using what
/// @p window shows now. Each entry names the kind of fault, the widget and the text concerned. It
/// presses Tab until the focus has gone round.
QStringList obstaclesIn(QWidget &window);

} // namespace metro::test
