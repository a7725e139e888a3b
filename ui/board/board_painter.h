#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/board_picture.h"
#include "ui/common/theme.h"

class QPainter;

namespace metro {

/// Draws a whole board in scene units, for pictures and paper. The scene has an item for each part.
class BoardPainter
{
public:
    /// Keeps references to all three.
    BoardPainter(QPainter &painter, const Theme &theme, const BoardPicture &picture);

    void paintAll();
    /// The tiles and the lines alone.
    void paintNetwork();
    void paintFlags();

private:
    QPainter &m_painter;
    const Theme &m_theme;
    const BoardPicture &m_picture;
};

} // namespace metro
