#pragma once

#include "core/text/narrator.h"

#include <QStringList>

namespace metro {

/// What stood out in a decided game.
class Highlights
{
    Q_DECLARE_TR_FUNCTIONS(Highlights)

public:
    /// @p history has the position before the first move and after each.
    Highlights(const Players &players, std::vector<Position> history);

    /// Two or three sentences, the longest line first.
    QStringList sentences() const;
    QString longestLine() const;

private:
    QString comeback() const;
    QString richestTile() const;
    QString centre() const;
    QString margin() const;
    const Position &end() const { return m_history.back(); }

    Narrator m_narrator;
    std::vector<Position> m_history;
};

} // namespace metro
