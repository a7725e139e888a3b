#pragma once

#include "core/analysis/rating.h"

#include <QCoreApplication>

namespace metro {

/// A person's rating in plain text.
class RatingText
{
    Q_DECLARE_TR_FUNCTIONS(RatingText)

public:
    /// The figure with its margin and the number of games behind it.
    static QString summary(const Rating &rating);
    /// What the last game did to it, and who is next.
    static QString afterGame(const Rating &rating);
    static QString stars(int count);
    static QString howStarsAreWon();
};

} // namespace metro
