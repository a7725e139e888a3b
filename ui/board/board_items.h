#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/cached_item.h"
#include "ui/board/goal_painter.h"
#include "ui/board/line_painter.h"
#include "ui/board/station_painter.h"
#include "ui/board/timing.h"

#include <QVariantAnimation>

/// The lasting parts of the board. Each repaints only when what it shows has changed.

namespace metro {

class TableItem : public CachedItem
{
public:
    TableItem()
        : CachedItem(Layer::Table)
    {
    }

    QRectF boundingRect() const override { return geometry::frame; }

private:
    void draw(QPainter &painter) const override;
};

class TileItem : public CachedItem
{
public:
    struct Face {
        Tile tile;
        int turns = 0;
        /// The colour of the rival who laid this tile, if it is their last one.
        std::optional<Colour> mark;

        bool operator==(const Face &) const = default;
    };

    explicit TileItem(Square square);

    /// Nothing for an empty square.
    void setFace(const std::optional<Face> &face);
    /// Stays hidden while the tile slides from the hand, and then drops into place.
    void arrive(qreal speed, int delay = timing::slide);
    void stopAnimation();

    QRectF boundingRect() const override;

private:
    void draw(QPainter &painter) const override;
    bool isFleeting() const override { return m_arrival.state() == QAbstractAnimation::Running; }

    Square m_square;
    std::optional<Face> m_face;
    QVariantAnimation m_arrival;
};

class StationItem : public CachedItem
{
public:
    explicit StationItem(Station station);

    void setLine(std::optional<Colour> owner, const Line &line, const SignExtras &extras);
    void setLit(bool lit);

    QRectF boundingRect() const override { return geometry::stationArea(m_station); }

private:
    void draw(QPainter &painter) const override;
    bool isFleeting() const override { return m_isLit; }

    Station m_station;
    std::optional<Colour> m_owner;
    /// Stays empty until the line is finished, so that a growing line does not repaint the station.
    Line m_line;
    SignExtras m_extras;
    bool m_isLit = false;
};

/// All the flags of a job.
class FlagsItem : public CachedItem
{
public:
    FlagsItem()
        : CachedItem(Layer::Flag)
    {
        hide();
    }

    const std::vector<GoalFlag> &goalFlags() const { return m_flags; }
    void setGoalFlags(const std::vector<GoalFlag> &flags, Layer layer);
    QRectF boundingRect() const override { return geometry::frame; }

private:
    void draw(QPainter &painter) const override;
    QList<QRectF> inkedAreas() const override;

    std::vector<GoalFlag> m_flags;
};

class LineItem : public CachedItem
{
public:
    LineItem();

    const LineDrawing &drawing() const { return m_drawing; }
    void setDrawing(const LineDrawing &drawing);
    void setLit(bool lit);
    /// Waits for the tile, and then grows along its track from the length that it had before.
    void growFrom(int passages, qreal speed, int delay = timing::slide);
    void stopAnimation();
    qreal shownPassages() const;

    QRectF boundingRect() const override { return m_bounds; }

private:
    void draw(QPainter &painter) const override;
    bool isFleeting() const override { return m_isLit || isGrowing(); }
    QList<QRectF> inkedAreas() const override { return m_drawing.areas(); }
    bool isGrowing() const { return m_growth.state() == QAbstractAnimation::Running; }
    void restack();

    LineDrawing m_drawing;
    QRectF m_bounds;
    bool m_isLit = false;
    QVariantAnimation m_growth;
};

} // namespace metro
