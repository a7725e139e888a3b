#pragma once

#include "core/rules/move.h"

#include <QCoreApplication>

namespace metro {

/// Why a move is illegal, in words that suit both a click and a move in a file.
class RefusalText
{
    Q_DECLARE_TR_FUNCTIONS(RefusalText)

public:
    static QString of(Refusal refusal);
};

} // namespace metro
