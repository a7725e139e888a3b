#include "ui/home/entrance_view.h"

#include "ui/art/entrance.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QVBoxLayout>

namespace metro {

EntranceView::EntranceView(QWidget *left, const QWidgetList &right, QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(QStringLiteral("Metro"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    auto *tickets = new QVBoxLayout;
    tickets->addStretch();
    for (QWidget *ticket : right)
        tickets->addWidget(ticket);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(left, 0, Qt::AlignBottom);
    layout->addStretch();
    layout->addLayout(tickets);
    followLanguageAndLook(this, [this, layout] {
        const int line = fontMetrics().height();
        layout->setContentsMargins(3 * line / 2, line / 3, 3 * line / 2, 2 * line / 3);
        setMinimumHeight(15 * line / 2);
    });
}

void EntranceView::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    if (theme.isPlain) {
        drawCentredText(painter, {width() / 2.0, 0.36 * height()}, accessibleName(),
                        drawingFont(std::min(height() * 2 / 5, width() / 10)), theme.onFrame);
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

#include "moc_entrance_view.cpp"
