#include "ui/sheet/sheet_layout.h"

#include <algorithm>

namespace metro {

namespace {

constexpr qreal partGap = 20;
/// Room for the border.
constexpr QMarginsF ornateMargins{28, 0, 28, 28};

/// These cut a strip off @p rest, and a gap after it.
QRectF cutTop(QRectF &rest, qreal height)
{
    const QRectF strip(rest.topLeft(), QSizeF(rest.width(), height));
    rest.setTop(strip.bottom() + partGap);
    return strip;
}

QRectF cutLeft(QRectF &rest, qreal width)
{
    const QRectF strip(rest.topLeft(), QSizeF(width, rest.height()));
    rest.setLeft(strip.right() + partGap);
    return strip;
}

void ornatePortrait(SheetLayout &layout, int players)
{
    QRectF rest = layout.page;
    layout.header = cutTop(rest, 132);
    rest -= ornateMargins;
    const qreal spare = layout.page.height() - 1330;
    QRectF side = cutTop(rest, 580 + spare * 0.1);
    layout.board = cutLeft(side, side.height());
    layout.ranking = cutTop(side, std::min(56.0 + 104 * players, side.height() - 165));
    layout.highlights = side;
    // The lines of three or six players stand in three columns, which are the tallest.
    layout.lineColumns = players % 3 == 0 ? 3 : std::max(players, 4);
    layout.chart = cutTop(rest, (layout.lineColumns == 3 ? 150 : 200) + spare * 0.4);
    layout.lines = rest;
}

void ornateLandscape(SheetLayout &layout, int players)
{
    QRectF rest = layout.page;
    layout.header = cutTop(rest, 124);
    rest -= ornateMargins;
    QRectF left = cutLeft(rest, 620);
    layout.board = cutTop(left, left.width());
    layout.chart = left;
    layout.lineColumns = players == 2 || players == 4 ? 2 : 3;
    const qreal most = layout.lineColumns == 2 ? 300 : 390;
    QRectF top = cutTop(rest, std::min(56.0 + 90 * players, most));
    layout.ranking = cutLeft(top, top.width() * 0.62);
    layout.highlights = top;
    layout.lines = rest;
}

void largePortrait(SheetLayout &layout)
{
    QRectF rest = layout.page;
    layout.header = cutTop(rest, 130);
    QRectF side = cutTop(rest, 520 + (layout.page.height() - 1330) * 0.4);
    layout.board = cutLeft(side, side.height());
    layout.ranking = side;
    layout.highlights = cutTop(rest, 66);
    layout.lines = rest;
    layout.lineColumns = 3;
}

void largeLandscape(SheetLayout &layout)
{
    QRectF rest = layout.page;
    QRectF left = cutLeft(rest, 540);
    layout.board = cutTop(left, left.width());
    layout.ranking = left;
    rest.setLeft(rest.left() + partGap);
    layout.header = cutTop(rest, 140);
    layout.highlights = cutTop(rest, 66);
    layout.lines = rest;
    layout.lineColumns = 2;
}

} // namespace

SheetLayout SheetLayout::of(QSizeF printable, SheetStyle style, int playerCount)
{
    const bool isLandscape = printable.width() > printable.height();
    if (isLandscape)
        printable.transpose();
    // The page's proportions range from Letter's to A4's. Paper outside that range gets the nearer
    // of the two, centred.
    const qreal length = std::clamp(1000 * printable.height() / printable.width(), 1330.0, 1470.0);
    SheetLayout layout;
    layout.page.setSize(isLandscape ? QSizeF(length, 1000) : QSizeF(1000, length));
    if (style == SheetStyle::LargePrint)
        (isLandscape ? largeLandscape : largePortrait)(layout);
    else
        (isLandscape ? ornateLandscape : ornatePortrait)(layout, playerCount);
    return layout;
}

} // namespace metro
