#pragma once

#include "ui/common/card.h"

namespace metro {

class TableWidget;

/// Takes the turn card's place while the longest line has its lap of honour.
class LapCard : public Card
{
    Q_OBJECT

public:
    explicit LapCard(TableWidget &table, QWidget *parent = nullptr);
};

} // namespace metro
