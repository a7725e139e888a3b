#pragma once

#include "ui/common/card.h"

namespace metro {

class GameDocument;
class Progress;

/// Beside a daily deal: one row with the points that each medal takes. Any other game hides it.
class DailyCard : public Card
{
    Q_OBJECT

public:
    DailyCard(const Progress &progress, const GameDocument &document, QWidget *parent = nullptr);
};

} // namespace metro
