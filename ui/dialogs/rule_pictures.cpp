#include "ui/dialogs/rule_pictures.h"

#include "ui/board/overlay_painter.h"

#include <QPainter>

namespace metro {

namespace {

Move placement(std::string_view code, int row, int column)
{
    return Move::place(Tile::fromCode(code).value_or(Tile()), squareAt(row, column));
}

/// The last placement is the one on show.
std::vector<Move> placementsOf(RulePicture which)
{
    switch (which) {
    case RulePicture::Legal: return {placement("aaaa", 0, 1), placement("bbbb", 1, 1)};
    case RulePicture::NotTouching: return {placement("aaaa", 0, 1), placement("bbbb", 1, 2)};
    case RulePicture::ShortLine: return {placement("dada", 0, 1)};
    case RulePicture::CrossedTwice: return {placement("aaaa", 0, 1), placement("dada", 1, 1)};
    case RulePicture::Doubled: break;
    }
    return {placement("aaaa", 0, 3), placement("aaaa", 1, 3), placement("aaaa", 2, 3)};
}

} // namespace

QImage rulePicture(RulePicture which, const Rules &rules, const Theme &theme, int width)
{
    std::vector<Move> moves = placementsOf(which);
    const Move shown = moves.back();
    moves.pop_back();
    Position position(Seating(minPlayers), rules);
    for (const Move &move : moves)
        position.play(move);
    const BoardPicture picture = BoardPicture::of(position, moves);

    QImage image(width, width, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const QRectF excerpt =
        which == RulePicture::Doubled ? QRectF(50, -100, 600, 600) : QRectF(-100, -100, 400, 400);
    painter.setTransform(geometry::fitInto(excerpt, image.rect()));
    BoardPainter(painter, theme, picture).paintAll();
    OverlayPainter overlay(painter, theme, picture);
    if (position.refusal(shown))
        overlay.paintRefusedPlacement(shown);
    else
        overlay.paintPlacement(shown, true);
    return image;
}

} // namespace metro
