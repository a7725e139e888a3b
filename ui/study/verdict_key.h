#pragma once

#include "core/model/turn_controller.h"
#include "ui/common/card.h"

namespace metro {

/// What the signs on the board mean and, where the question is whether to draw, which of the tiles
/// left would have done better. It shows only while the board has such signs.
class VerdictKey : public Card
{
    Q_OBJECT

public:
    explicit VerdictKey(const TurnController &turn, QWidget *parent = nullptr);
};

} // namespace metro
