#include "ui/common/text_field.h"

#include <QAccessible>

namespace metro {

void TextField::focusInEvent(QFocusEvent *event)
{
    // Qt reports the selected text before the focus, and Orca then enters the field in silence.
    const QAccessible::UpdateHandler former =
        QAccessible::installUpdateHandler([](QAccessibleEvent *) {});
    QLineEdit::focusInEvent(event);
    QAccessible::installUpdateHandler(former);
}

} // namespace metro
