#include "ui/common/page.h"

#include <QShortcut>

namespace metro {

Page::Page(QWidget *parent)
    : QWidget(parent)
{
    auto *escape = new QShortcut(Qt::Key_Escape, this, this, &Page::left);
    escape->setAutoRepeat(false);
}

void Page::takeFocus()
{
    if (m_firstFocus)
        m_firstFocus->setFocus();
}

} // namespace metro

#include "moc_page.cpp"
