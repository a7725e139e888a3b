#include "ui/sheet/sheet_frame.h"

#include "ui/board/board_geometry.h"
#include "ui/common/fonts.h"
#include "ui/sheet/sheet_ornament.h"

#include <QPagedPaintDevice>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace metro {

bool printSheet(QPagedPaintDevice &device, SheetStyle style, int playerCount,
                const std::function<void(const SheetPen &, const SheetLayout &)> &paint)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const SheetLayout layout = SheetLayout::of(painter.viewport().size(), style, playerCount);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(geometry::fitInto(layout.page, painter.viewport()));
    paint(SheetPen(painter, style), layout);
    return painter.end();
}

void paintSheetFrame(const SheetPen &pen, const QRectF &page, QRectF header, const QString &result,
                     const QString &facts)
{
    if (pen.isLarge()) {
        pen.write(header.adjusted(0, 0, 0, -68), result, pen.display(46));
        header.setTop(header.bottom() - 68);
        pen.write(header, u"Metro · "_s + facts, pen.plain());
        return;
    }
    const Theme &theme = pen.theme();
    paintBorder(pen.painter(), theme, page);
    paintBanner(pen.painter(), theme, header);
    header.adjust(bannerLampWidth, 12, -bannerLampWidth, -12);
    const QRectF sign(header.left() + 6, header.center().y() - 38, 196, 76);
    pen.painter().setPen(QPen(theme.brass, 3));
    pen.painter().setBrush(theme.activeRow);
    pen.painter().drawRoundedRect(sign, 26, 26);
    drawCentredText(pen.painter(), sign.center(), u"Metro"_s, headingFont(52), theme.frame);
    header.setLeft(sign.right() + 18);
    // The result may hold a name, so it avoids the heading font, which has small capitals and lacks
    // many letters.
    pen.write(header.adjusted(0, 6, 0, -42), result,
              {drawingFont(38), theme.brass, Qt::AlignHCenter});
    header.setTop(header.bottom() - 42);
    pen.write(header, facts, {pen.plain().font, theme.onFrame, Qt::AlignHCenter});
}

} // namespace metro
