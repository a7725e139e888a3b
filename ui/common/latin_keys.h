#pragma once

class QKeyEvent;
class QWidget;

/// On a layout without Latin letters, such as Russian or Greek, a key stands for the letter that
/// QWERTY has in its place, which is also printed on it. guardInput() applies this.
namespace metro {

/// The open menu, or else the widget with the focus. It may be null.
QWidget *keyReceiver();
/// Whether keys go into a text field.
bool isTyping();

/// Whether @p event is a non-Latin letter that should act as a Latin key. It is false for a letter
/// that is typed as text.
bool needsLatinKey(const QKeyEvent &event);
/// Offers the Latin key to the shortcuts and then to keyReceiver(). Requires needsLatinKey().
void sendLatinKey(const QKeyEvent &event);

} // namespace metro
