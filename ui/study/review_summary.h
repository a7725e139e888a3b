#pragma once

#include "core/ai/review.h"
#include "core/game/saved_game.h"

#include <QWidget>

namespace metro {

/// For each player: the points lost, the luck of their tiles and their three costliest moves.
class ReviewSummary : public QWidget
{
    Q_OBJECT

public:
    ReviewSummary(const Review &review, const Players &players, QWidget *parent = nullptr);

signals:
    void moveChosen(int index);
};

} // namespace metro
