#pragma once

#include "core/analysis/review.h"
#include "core/game/setup.h"

#include <QWidget>

namespace metro {

/// For each player: their accuracy, the stops that play like that, the points that they missed, and
/// the luck of their tiles.
class AccuracyTable : public QWidget
{
    Q_OBJECT

public:
    AccuracyTable(const Review &review, const Players &players, QWidget *parent = nullptr);
};

} // namespace metro
