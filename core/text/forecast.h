#pragma once

#include "core/analysis/odds.h"
#include "core/rules/position.h"

#include <QCoreApplication>

namespace metro {

/// Who is really ahead, from public knowledge alone.
class Forecast
{
    Q_DECLARE_TR_FUNCTIONS(Forecast)

public:
    /// What the running lines of @p seat would bring if they ended now.
    static int pointsUnderWay(const Position &position, Seat seat);
    /// The same in words. Empty if there are none.
    static QString underWay(const Position &position, Seat seat);
    /// The likely final score of @p seat, and its chance of winning.
    static QString outlook(const Odds &odds, Seat seat);
    /// The points that an owned, running line is likely to bring.
    static int worthOf(const Position &position, Station station);
    static QString worthSentence(const Position &position, Station station);
    static QString explanation();
};

} // namespace metro
