#include "ui/window/appearance.h"

#include "ui/board/theme.h"

#include <QApplication>
#include <QStyle>

namespace metro {

void applyTheme(Preferences::Theme theme)
{
    static const QString desktopStyle = QApplication::style()->name();
    const bool followsDesktop = theme == Preferences::Theme::System;
    // The native styles ignore parts of a palette.
    const QString style = followsDesktop ? desktopStyle : QStringLiteral("fusion");
    if (QApplication::style()->name() != style)
        QApplication::setStyle(style);
    const Theme &chosen = theme == Preferences::Theme::Dark ? Theme::dark() : Theme::light();
    QApplication::setPalette(followsDesktop ? QPalette() : chosen.palette());
}

} // namespace metro
