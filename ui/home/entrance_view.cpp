#include "ui/home/entrance_view.h"

#include "ui/art/entrance.h"
#include "ui/common/fonts.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QVBoxLayout>

namespace metro {

EntranceView::EntranceView(QWidget *button, QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(QStringLiteral("Metro"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addStretch(11);
    layout->addWidget(button, 0, Qt::AlignHCenter);
    layout->addStretch(1);
}

void EntranceView::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    if (theme.isPlain) {
        drawCentredText(painter, {width() / 2.0, 0.36 * height()}, accessibleName(),
                        drawingFont(height() * 2 / 5), theme.onFrame);
        return;
    }
    if (m_picture.size() != size() * devicePixelRatio() || m_pictureTheme != &theme) {
        m_pictureTheme = &theme;
        m_picture = QPixmap(size() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        QPainter picturePainter(&m_picture);
        paintEntrance(picturePainter, rect(), theme.isDark, headingFont(1));
    }
    painter.drawPixmap(0, 0, m_picture);
}

} // namespace metro
