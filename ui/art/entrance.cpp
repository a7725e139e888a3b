#include "ui/art/entrance.h"

#include "ui/art/drawing.h"
#include "ui/art/skyline.h"

#include <QFont>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace metro {

namespace {

using art::both;
using art::Figure;
using art::symmetric;

constexpr QRgb castIron = 0x3f8069;
constexpr QRgb ironEdge = 0x0b211d;
constexpr QRgb ironSheen = 0x86bc98;
constexpr QRgb ironBrass = 0xd6b25e;
constexpr QRgb signInk = 0x1c4a3c;

/// Maps the picture's units into @p area. In those units the street is at y = 400 and the middle at
/// x = 0.
QTransform entrancePlacement(const QRectF &area)
{
    const qreal scale = std::min(area.height() / 400, area.width() / 620);
    return {scale, 0, 0, scale, area.center().x(), area.bottom() - 400 * scale};
}

/// The outline of a stalk that grows along @p spine, and narrows from @p root to @p tip.
QPainterPath stalk(const Figure &spine, qreal root, qreal tip)
{
    // Curves are flattened to within half a unit, which is too coarse without the magnification.
    constexpr qreal magnification = 8;
    const QPolygonF points =
        spine.path.toSubpathPolygons(QTransform::fromScale(magnification, magnification)).value(0);
    const qreal length = spine.path.length() * magnification;
    QPolygonF outline;
    qreal grown = 0;
    for (qsizetype index = 0; index < points.size(); ++index) {
        const QPointF before = points.value(index - 1, points[index]);
        grown += QLineF(before, points[index]).length();
        const QLineF normal =
            QLineF(before, points.value(index + 1, points[index])).normalVector().unitVector();
        const QPointF side = (normal.p2() - normal.p1()) * std::lerp(root, tip, grown / length) / 2;
        outline.prepend(points[index] / magnification + side);
        outline.append(points[index] / magnification - side);
    }
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

struct Stalk {
    const char *spine;
    qreal root;
    qreal tip;
};

/// The dark edges of all stalks are painted before any fill, so that the stalks join as one piece.
void addCasting(art::Drawing &drawing, std::initializer_list<Stalk> stalks)
{
    for (const Stalk &one : stalks)
        drawing.patch(ironEdge, both(stalk(one.spine, one.root + 3.5, one.tip + 3.5)));
    for (const Stalk &one : stalks)
        drawing.patch(castIron, both(stalk(one.spine, one.root, one.tip)));
    for (const Stalk &one : stalks) {
        if (one.root > 8)
            drawing.patch(ironSheen,
                          both(stalk(one.spine, one.root / 6, 0.6).translated(-1.2, -1)));
    }
}

void addRailings(art::Drawing &drawing)
{
    addCasting(drawing, {{"M268 336Q340 346 424 338", 6, 5},
                         {"M268 383H424", 4, 4},
                         {"M424 392C420 360 428 340 424 324C420 312 408 318 414 325", 10, 3}});
    const QPainterPath shield =
        symmetric("M0 343C6 348 13 343 17 348C22 360 9 366 11 374Q5 376 0 383");
    const QPainterPath veins = both("M0 376C0 362 3 353 10 352C14 356 9 361 6 359");
    for (const qreal x : {308, 350, 392}) {
        drawing.shape(castIron, both(shield.translated(x, 0)));
        drawing.line(ironSheen, 1.3, both(veins.translated(x, 0)));
    }
}

void addSignboard(art::Drawing &drawing)
{
    drawing.shape(
        castIron,
        symmetric("M0 120C80 120 150 126 204 140C220 166 218 212 196 246C140 234 70 232 0 232"));
    const QPainterPath plate =
        symmetric("M0 129C80 129 148 135 197 148C209 170 208 207 191 235C138 225 70 223 0 223");
    drawing.shape(0xf4dc94, plate);
    drawing.line(
        0xc89a48, 1.3,
        symmetric("M0 135C80 135 146 141 192 153C202 172 201 204 187 228C136 219 70 217 0 217"));
    drawing.line(0xc89a48, 1.6, both("M176 214C192 196 192 168 178 166C168 166 168 180 177 179"));
}

void addLamps(art::Drawing &drawing)
{
    drawing.patch(0xe8862c, both(art::oval(190, 71, 15, 20)));
    drawing.patch(0xfbb648, both(art::oval(190, 72, 11.5, 16)));
    drawing.patch(0xfff0c0, both(art::oval(190, 73, 6, 10)));
    drawing.shape(castIron,
                  both("M193 38C208 42 213 60 207 78Q203 62 197 58Q192 60 190 66Q188 60 183 58"
                       "Q177 62 173 78C167 60 176 40 193 38Z"));
    drawing.line(ironSheen, 1.2, both("M191 44V56M186 45Q178 50 176 60"));
}

art::Drawing ironwork()
{
    art::Drawing drawing;
    addRailings(drawing);
    addCasting(
        drawing,
        {{"M265 386C258 330 268 270 278 200C288 130 282 50 244 26C220 12 196 22 192 44", 24, 9},
         {"M270 256C278 170 236 122 150 110C90 102 30 108 0 84", 12, 5},
         {"M264 330C262 280 240 246 192 240", 11, 6},
         {"M262 300C250 268 222 262 214 276C208 290 226 296 230 285", 6, 2},
         {"M272 236C262 206 240 190 210 192", 7, 5},
         {"M278 190C282 140 268 96 246 88C230 84 224 104 238 107", 7, 2},
         {"M266 310C280 280 308 270 306 246C304 230 286 234 292 246", 8, 2},
         {"M90 106C66 102 52 88 60 78C68 70 80 80 71 86", 5, 2},
         {"M120 107V128", 4, 6},
         {"M40 101V124", 4, 6}});
    addSignboard(drawing);
    drawing.shape(castIron,
                  symmetric("M0 54C4 64 9 70 8 80Q14 72 22 74C20 88 10 92 8 102Q4 110 0 114"));
    drawing.shape(ironBrass, art::oval(0, 90, 4, 7));
    drawing.shape(
        castIron,
        both("M246 392Q254 380 252 358Q259 362 263 348Q268 362 275 358Q276 380 286 392Z"));
    addLamps(drawing);
    return drawing;
}

void paintStairwell(QPainter &painter, const QRectF &view)
{
    QLinearGradient shade(0, 296, 0, 390);
    shade.setStops({{0, QColor(0x0c221f)}, {1, QColor(0x24402f)}});
    painter.fillPath(symmetric("M0 304Q150 304 264 314V392H0"), shade);
    for (int step = 1; step <= 6; ++step) {
        const qreal reach = 130 + 20 * step;
        painter.fillRect(QRectF(-reach, 316 + step * (5 + step), 2 * reach, 1 + step * 0.4),
                         QColor(246, 200, 120, 6 + 4 * step));
    }
    painter.strokePath(Figure("M-264 314Q-150 304 0 304Q150 304 264 314").path,
                       QPen(QColor(castIron), 4));
    painter.fillRect(QRectF(view.left(), 389, view.width(), 12), QColor(0x1f4d40));
    for (const qreal y : {389.0, 398.0})
        painter.fillRect(QRectF(view.left(), y, view.width(), 2), QColor(ironBrass));
}

void paintLettering(QPainter &painter, QFont font)
{
    font.setPixelSize(100);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 7);
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    letters.addText(0, 0, font, QStringLiteral("Metro"));
    const QRectF bounds = letters.boundingRect();
    if (bounds.isEmpty())
        return;
    const qreal scale = std::min(310 / bounds.width(), 64 / bounds.height());
    letters.translate(-bounds.center());
    painter.fillPath(QTransform(scale, 0, 0, scale, 0, 177).map(letters), QColor(signInk));
}

} // namespace

void paintEntrance(QPainter &painter, const QRectF &area, bool night, const QFont &signFont)
{
    if (area.isEmpty())
        return;
    const QTransform placement = entrancePlacement(area);
    const QRectF view = placement.inverted().mapRect(area);
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.setTransform(placement, true);
    art::paintSkyline(painter, view, night);
    paintStairwell(painter, view);
    for (const qreal x : {-190, 190})
        art::paintGlow(painter, {x, 72}, night ? 85 : 65, QColor(255, 170, 60, 220));
    static const art::Drawing iron = ironwork();
    iron.paint(painter, 1.5, false);
    paintLettering(painter, signFont);
    painter.restore();
}

} // namespace metro
