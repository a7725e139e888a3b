#pragma once

#include "core/rules/level.h"

#include <QCoreApplication>

namespace metro {

/// What the sixteen characters say, each in their own manner.
class Voices
{
    Q_DECLARE_TR_FUNCTIONS(Voices)

public:
    enum class Occasion : std::uint8_t { Greeting, OwnBigScore, YourBigScore, Winning, Losing };

    static QString line(Level stop, Occasion occasion);
};

} // namespace metro
