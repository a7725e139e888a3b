#include "ui/window/tool_strip.h"

#include "ui/common/card.h"
#include "ui/common/language_and_look.h"
#include "ui/common/style.h"

#include <QEvent>
#include <QMenuBar>

namespace metro {

ToolStrip::ToolStrip(QMenuBar &bar)
    : m_bar(bar)
{
    bar.setNativeMenuBar(false);
    bar.setCornerWidget(this);
    bar.installEventFilter(this);
    keepOnGround(&bar);
    followLanguageAndLook(bar.window(), [this] {
        QFont font = m_bar.window()->font();
        font.setPointSizeF(std::min(font.pointSizeF(), 1.5 * ordinaryFont().pointSizeF()));
        m_bar.setFont(font);
        setIconSize(QSize(1, 1) * m_bar.fontMetrics().height());
        // The menus and the tools get their new words after this.
        QMetaObject::invokeMethod(this, &ToolStrip::fit, Qt::QueuedConnection);
    });
}

bool ToolStrip::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == &m_bar && event->type() == QEvent::Resize)
        fit();
    return QToolBar::eventFilter(watched, event);
}

void ToolStrip::fit()
{
    const QFontMetrics metrics = m_bar.fontMetrics();
    int needed = 0;
    for (const QAction *menu : m_bar.actions())
        needed += metrics.horizontalAdvance(menu->iconText()) + metrics.height();
    for (const QAction *tool : actions())
        needed += metrics.horizontalAdvance(tool->iconText()) + 2 * metrics.height();
    setToolButtonStyle(needed <= m_bar.width() ? Qt::ToolButtonTextBesideIcon
                                               : Qt::ToolButtonIconOnly);
    // Only this makes the bar measure its corner again.
    m_bar.setCornerWidget(this);
}

} // namespace metro

#include "moc_tool_strip.cpp"
