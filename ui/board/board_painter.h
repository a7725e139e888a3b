#pragma once

#include "ui/board/board_geometry.h"
#include "ui/common/theme.h"

#include <span>

class QPainter;

namespace metro {

/// What a picture of the board shows.
struct BoardPicture {
    /// The board with the first @p moves of a game on it.
    static BoardPicture of(const Position &position, std::span<const Move> moves);

    Board board;
    int playerCount = minPlayers;
    /// How each tile was turned, which only its arrow shows.
    std::array<std::uint8_t, squareCount> turns{};
    bool patterns = false;
    /// During play finished lines recede. On the final map they are all there is to see.
    bool boldFinishedLines = false;

    bool operator==(const BoardPicture &) const = default;
};

/// Draws the board as a metro map, in scene units, for the screen, for pictures and for paper.
class BoardPainter
{
public:
    enum class Weight : std::uint8_t { Unused, Finished, Running, Lit };

    /// Keeps references to all three.
    BoardPainter(QPainter &painter, const Theme &theme, const BoardPicture &picture);

    void paintAll();
    /// A laid tile with its arrow, and all its track as if unused.
    void paintBareTile(Square square);
    void paintRoute(const Route &route, Seat owner, Weight weight);
    /// A station's line with its two ends and its badge.
    void paintLine(Station station, Weight weight);
    /// Seen from above, heading along @p angle in degrees, anticlockwise from the right.
    static void paintTrain(QPainter &painter, const Theme &theme, Seat owner, QPointF centre,
                           qreal angle);

private:
    void paintFrame();
    void paintSquares();
    void paintCentralStation();
    void paintLineEnd(Station station, Weight weight);
    void paintStation(Station station);
    /// The fill follows @p fillPath if there is one.
    void stroke(const QPainterPath &path, Seat owner, Weight weight,
                const QPainterPath &fillPath = {});
    Seat ownerAt(Station station) const { return ownerOf(station, m_picture.playerCount); }

    QPainter &m_painter;
    const Theme &m_theme;
    const BoardPicture &m_picture;
    const Board &m_board;
};

} // namespace metro
