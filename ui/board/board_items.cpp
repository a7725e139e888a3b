#include "ui/board/board_items.h"

#include "ui/board/table_painter.h"
#include "ui/board/tile_painter.h"

#include <QPainter>

namespace metro {

namespace {

/// Holds @p from for the @p delay, and then takes @p time to reach @p to.
void runAfter(int delay, QVariantAnimation &animation, qreal from, qreal to, int time, qreal speed)
{
    animation.stop();
    animation.setKeyValues({{0, from}, {qreal(delay) / (delay + time), from}, {1, to}});
    animation.setDuration(qRound((delay + time) / speed));
    animation.start();
}

} // namespace

void TableItem::draw(QPainter &painter) const
{
    paintTable(painter, theme());
}

TileItem::TileItem(Square square)
    : CachedItem(Layer::Tile)
    , m_square(square)
{
    hide();
    connect(&m_arrival, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&m_arrival, &QVariantAnimation::stateChanged, this, [this] { update(); });
}

void TileItem::setFace(const std::optional<Face> &face)
{
    if (std::exchange(m_face, face) != face) {
        setVisible(face.has_value());
        redraw();
    }
}

void TileItem::arrive(qreal speed, int delay)
{
    runAfter(delay, m_arrival, 1, 0, timing::settle, speed);
}

void TileItem::stopAnimation()
{
    m_arrival.stop();
}

QRectF TileItem::boundingRect() const
{
    return geometry::rectOf(m_square).adjusted(-5, -5, 5, 5);
}

void TileItem::draw(QPainter &painter) const
{
    const qreal height = isFleeting() ? m_arrival.currentValue().toReal() : 0;
    if (!m_face || height >= 1)
        return;
    const QRectF rect = geometry::rectOf(m_square);
    const qreal lift = 3.5 * height;
    painter.setTransform(geometry::fitInto(rect, rect.adjusted(-lift, -lift, lift, lift)), true);
    paintLaidTile(painter, theme(), m_square, m_face->tile, m_face->turns);
    if (m_face->mark)
        paintLastTileMark(painter, theme(), m_square, *m_face->mark);
}

StationItem::StationItem(Station station)
    : CachedItem(Layer::Sign)
    , m_station(station)
{
}

void StationItem::setLine(std::optional<Colour> owner, const Line &line, const SignExtras &extras)
{
    const Line shown = line.isFinished() ? line : Line();
    if (owner != m_owner || shown != m_line || extras != m_extras) {
        m_owner = owner;
        m_line = shown;
        m_extras = extras;
        redraw();
    }
}

void StationItem::setLit(bool lit)
{
    if (std::exchange(m_isLit, lit) != lit)
        update();
}

void StationItem::draw(QPainter &painter) const
{
    paintStation(painter, theme(), m_station, m_owner, m_line,
                 {m_isLit, m_extras.worth, m_extras.showsPoints});
}

void FlagsItem::setGoalFlags(const std::vector<GoalFlag> &flags, Layer layer)
{
    if (std::exchange(m_flags, flags) != flags) {
        setLayer(layer);
        setVisible(!flags.empty());
        redraw();
    }
}

QList<QRectF> FlagsItem::inkedAreas() const
{
    QList<QRectF> areas;
    for (const GoalFlag &flag : m_flags)
        areas << areaOf(flag);
    return areas;
}

void FlagsItem::draw(QPainter &painter) const
{
    for (const GoalFlag &flag : m_flags)
        paintFlag(painter, theme(), flag);
}

LineItem::LineItem()
    : CachedItem(Layer::RunningLine)
{
    connect(&m_growth, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&m_growth, &QVariantAnimation::stateChanged, this, &LineItem::restack);
}

void LineItem::setDrawing(const LineDrawing &drawing)
{
    if (drawing == m_drawing)
        return;
    prepareGeometryChange();
    m_drawing = drawing;
    m_bounds = {};
    const QList<QRectF> areas = drawing.areas();
    for (const QRectF &area : areas)
        m_bounds |= area;
    // The margin leaves room for the emblem at the line's head, which can be anywhere along it
    // while it grows.
    if (!areas.isEmpty())
        m_bounds.adjust(-8, -8, 8, 8);
    restack();
    redraw();
}

void LineItem::setLit(bool lit)
{
    if (std::exchange(m_isLit, lit) != lit)
        restack();
}

void LineItem::restack()
{
    const bool recedes = m_drawing.weight == LineDrawing::Weight::Finished && !isGrowing();
    const Layer usual = recedes ? Layer::FinishedLine : Layer::RunningLine;
    setLayer(m_isLit ? Layer::LitLine : usual);
    update();
}

void LineItem::growFrom(int passages, qreal speed, int delay)
{
    runAfter(delay, m_growth, passages, m_drawing.length(),
             timing::growth(m_drawing.length() - passages), speed);
}

void LineItem::stopAnimation()
{
    m_growth.stop();
}

qreal LineItem::shownPassages() const
{
    return isGrowing() ? m_growth.currentValue().toReal() : m_drawing.length();
}

void LineItem::draw(QPainter &painter) const
{
    LineDrawing shown = m_isLit ? m_drawing.lit() : m_drawing;
    if (isGrowing() && !m_isLit)
        shown.weight = LineDrawing::Weight::Running;
    paintLine(painter, theme(), shown, shownPassages());
}

} // namespace metro
