#pragma once

#include "core/model/coach.h"
#include "ui/common/card.h"
#include "ui/panels/table_widget.h"

namespace metro {

/// Takes the turn panel's place while the coach has something to say.
class CoachPanel : public Card
{
    Q_OBJECT

public:
    CoachPanel(TableWidget &table, Coach &coach, QWidget *parent = nullptr);
};

} // namespace metro
