#pragma once

#include "ui/board/board_picture.h"
#include "ui/common/theme.h"

#include <QRectF>

class QPainter;

namespace metro {

/// A mark of a job on the board: a sight, or the station where a line is to arrive.
struct GoalFlag {
    /// The foot of its pole.
    QPointF place;
    Colour colour = Colour::Yellow;
    bool isReached = false;
    /// The square of a sight.
    std::optional<Square> square{};

    bool operator==(const GoalFlag &) const = default;
};

std::vector<GoalFlag> flagsOf(const BoardPicture &picture);
QRectF areaOf(const GoalFlag &flag);
void paintFlag(QPainter &painter, const Theme &theme, const GoalFlag &flag);

/// How far a job has come on the way to its stars.
struct StarTrack {
    StarValues stars{};
    /// On the board as it was dealt.
    int start = 0;
    int value = 0;
    /// After the tile that is pointed at.
    int preview = 0;

    bool operator==(const StarTrack &) const = default;
};

/// A line with the three stars for its stops, and their values under them.
void paintStarTrack(QPainter &painter, const Theme &theme, const QRectF &area,
                    const StarTrack &track);

} // namespace metro
