#include "ui/common/wall_page.h"

#include "ui/art/entrance.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace metro {

void WallPage::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    if (theme.isPlain)
        painter.fillRect(rect(), theme.ground);
    else
        paintTiledWall(painter, rect(), 1.8 * fontMetrics().height(), theme.isDark);
}

} // namespace metro
