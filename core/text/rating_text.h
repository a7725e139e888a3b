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
    /// The scale goes below zero, which nobody needs to see.
    static QString figure(int elo);
    static QString brief(const Rating &rating);
    /// The figure with its margin and the number of games behind it.
    static QString summary(const Rating &rating);
    /// What a duel did to it, in figures, and why. The @p rating is the present one.
    static QString change(const Game::Reward &reward);
    static QString reason(const Game::Reward &reward, const Rating &rating);
    /// What resigning would do to it. Without a @p reward it costs nothing.
    static QString ifResigned(const std::optional<Game::Reward> &reward);
    static QString stars(int count);
    static QString howStarsAreWon();

private:
    static QString result(int lead);
    static QString whyItMoved(const Game::Reward &reward);
};

} // namespace metro
