#pragma once

#include "core/model/adviser.h"
#include "ui/common/card.h"

namespace metro {

/// The words of a hint, or of its first step. It shows only while there is one.
class HintPanel : public Card
{
    Q_OBJECT

public:
    HintPanel(const TurnController &turn, Adviser &adviser, QWidget *parent);
};

QString wordsOfHint(const PublicTable &table, const Advice &advice);

} // namespace metro
