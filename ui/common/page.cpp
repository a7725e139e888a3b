#include "ui/common/page.h"

#include <QShortcut>

namespace metro {

Page::Page(QWidget *parent)
    : QWidget(parent)
    , m_escape(new QShortcut(Qt::Key_Escape, this, this, &Page::left))
{
    m_escape->setAutoRepeat(false);
}

void Page::ignoreEscape()
{
    m_escape->setEnabled(false);
}

void Page::takeFocus()
{
    if (m_firstFocus)
        m_firstFocus->setFocus();
}

} // namespace metro

#include "moc_page.cpp"
