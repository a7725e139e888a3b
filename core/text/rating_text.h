#pragma once

#include "core/progress/rating.h"

#include "core/progress/game.h"
#include <QCoreApplication>

namespace metro {

/// A person's rating in plain text.
class RatingText
{
    Q_DECLARE_TR_FUNCTIONS(RatingText)

public:
    /// The figure with its margin and the number of games behind it.
    static QString summary(const Rating &rating);
    /// What a duel did to it, and the stars that it earned.
    static QString afterDuel(const Game::Reward &reward);
    /// What resigning would do to it. Without a @p reward it costs nothing.
    static QString ifResigned(const std::optional<Game::Reward> &reward);
    static QString nextOpponent(const Rating &rating);
    static QString stars(int count);
    static QString howStarsAreWon();
};

} // namespace metro
