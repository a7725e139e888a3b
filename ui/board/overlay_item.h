#pragma once

#include "core/analysis/fault.h"
#include "ui/board/board_geometry.h"
#include "ui/board/board_picture.h"
#include "ui/board/cached_item.h"

namespace metro {

/// What follows the pointer, the keyboard's cursor and the tile in hand.
class OverlayItem : public CachedItem
{
public:
    struct Highlight {
        Route route;
        /// noStation for track that no train has reached.
        Station station = noStation;

        bool operator==(const Highlight &) const = default;
    };

    struct Content {
        SquareSet legalSquares;
        SquareSet legalAfterTurning;
        std::optional<Highlight> highlight;
        std::optional<Move> preview;
        bool previewIsLegal = false;
        bool showsEffects = false;
        /// The lines that a hint, a verdict or the coach speaks of, while the pointer highlights no
        /// other line.
        std::optional<StationSet> named;
        std::optional<Square> recommended;
        std::optional<Move> played;
        SquareGrades grades{};
        std::optional<Square> cursor;
        /// On a child's turn: what the preview gives and takes, and where a second click lays it.
        std::optional<Balance> balance;
        std::optional<Square> proposed;

        bool operator==(const Content &) const = default;
    };

    /// Keeps a reference to @p picture.
    explicit OverlayItem(const BoardPicture &picture)
        : CachedItem(Layer::Overlay)
        , m_picture(picture)
    {
    }

    const Content &content() const { return m_content; }
    void setContent(const Content &content);

    QRectF boundingRect() const override
    {
        return geometry::playingArea.adjusted(-46, -46, 46, 46);
    }

private:
    QRegion pointedArea() const;

    void draw(QPainter &painter) const override;
    bool isFleeting() const override { return true; }

    const BoardPicture &m_picture;
    Content m_content;
    /// In scene units, as it was for the present content.
    QRegion m_pointed;
};

} // namespace metro
