#pragma once

#include "core/model/first_game_guide.h"
#include "ui/board/board_view.h"
#include "ui/common/card.h"

namespace metro {

/// The note of a first game. It shows only while there is one.
class FirstNotePanel : public NoteCard
{
    Q_OBJECT

public:
    FirstNotePanel(BoardView &board, FirstGameGuide &guide, QWidget *parent);
};

} // namespace metro
