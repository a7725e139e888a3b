#pragma once

#include "ui/board/board_painter.h"

#include <QGraphicsItem>

namespace metro {

/// The map and its marks. They change only with the turn, so they are kept as a pixmap of the
/// exact size on screen, and a pointer move costs one copy.
class MapItem : public QGraphicsItem
{
public:
    struct Content {
        const Theme *theme = &Theme::light();
        BoardPicture picture;
        /// The last tile of each seat that has one to show.
        std::array<std::optional<Square>, maxPlayers> lastTiles{};

        bool operator==(const Content &) const = default;
    };

    const Content &content() const { return m_content; }
    void setContent(const Content &content);

    QRectF boundingRect() const override { return geometry::frame; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    Content m_content;
    QPixmap m_cache;
    QTransform m_cachedTransform;
};

/// What follows the pointer, the keyboard's cursor and the tile in hand.
class OverlayItem : public QGraphicsItem
{
public:
    struct Highlight {
        Route route;
        Station station = noStation;
        QString label;
        QPointF labelCentre;

        bool operator==(const Highlight &) const = default;
    };

    struct Content {
        SquareSet legalSquares;
        std::optional<Highlight> highlight;
        std::optional<Move> preview;
        bool previewIsLegal = false;
        bool showsEffects = false;
        std::optional<Square> recommended;
        std::optional<Move> played;
        Seat mover = 0;
        std::optional<Square> cursor;

        bool operator==(const Content &) const = default;
    };

    explicit OverlayItem(MapItem &map)
        : QGraphicsItem(&map)
        , m_map(map)
    {
    }

    const Content &content() const { return m_content; }
    void setContent(const Content &content);

    QRectF boundingRect() const override { return geometry::frame; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    const MapItem &m_map;
    Content m_content;
};

} // namespace metro
