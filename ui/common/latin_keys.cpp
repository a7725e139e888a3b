#include "ui/common/latin_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace metro {

namespace {

/// Null for a key that is no letter on QWERTY.
QChar qwertyLetter(const QKeyEvent &event)
{
    // The letters are in the order of the PC's scan codes, to which X11 and Wayland add 8.
    constexpr QLatin1StringView letters("QWERTYUIOP    ASDFGHJKL     ZXCVBNM");
    const qsizetype first = QGuiApplication::platformName() == u"windows" ? 16 : 24;
    const qsizetype index = static_cast<qsizetype>(event.nativeScanCode()) - first;
    return index >= 0 && index < letters.size() && letters[index] != u' ' ? QChar(letters[index])
                                                                          : QChar();
}

} // namespace

QWidget *keyReceiver()
{
    for (QWidget *widget : {QApplication::activePopupWidget(), QApplication::focusWidget()}) {
        if (widget)
            return widget;
    }
    return QApplication::activeWindow();
}

bool isTyping()
{
    const QWidget *receiver = keyReceiver();
    return receiver != nullptr && receiver->testAttribute(Qt::WA_InputMethodEnabled)
           && receiver->inputMethodQuery(Qt::ImCursorPosition).isValid();
}

bool needsLatinKey(const QKeyEvent &event)
{
    const bool isOtherScript = event.key() <= QChar::LastValidCodePoint
                               && QChar::script(event.key()) > QChar::Script_Latin;
    return isOtherScript && !qwertyLetter(event).isNull() && keyReceiver() != nullptr
           && (!isTyping()
               || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier));
}

void sendLatinKey(const QKeyEvent &event)
{
    const QChar letter = qwertyLetter(event);
    // A menu matches mnemonics by the event's text, so it gets the Latin letter. A list searches
    // its rows by that text, so other widgets get what was typed.
    const bool isInMenu = keyReceiver()->inherits("QMenu");
    QKeyEvent latin(QEvent::KeyPress, letter.unicode(), event.modifiers(),
                    isInMenu ? QString(letter) : event.text(), event.isAutoRepeat());
    QCoreApplication::sendEvent(keyReceiver(), &latin);
}

} // namespace metro
