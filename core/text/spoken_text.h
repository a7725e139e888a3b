#pragma once

#include "core/rules/hand.h"
#include "core/text/narrator.h"

namespace metro {

/// Sentences for people who listen to the game, on what others take in at a glance.
class SpokenText
{
    Q_DECLARE_TR_FUNCTIONS(SpokenText)

public:
    explicit SpokenText(Players players)
        : m_narrator(std::move(players))
    {
    }

    /// Where a train leaves @p tile, for each side by which it can enter.
    static QString tracks(Tile tile);
    /// The tile in @p slot of @p hand, turned as it would be laid.
    static QString tileInHand(const Hand &hand, int slot, int turns);
    static QString faceDown();
    /// In place of a tile that the other people at the table must not hear.
    static QString faceUp();
    static QString howToHearTheHand();
    static QString noTile();
    static QString lastResort();
    static QString noLegalSquare();
    static QString hint(const QString &advice);
    static QString pile(const Position &position);
    static QString tilesLaid(const Position &position);

    /// The new totals of those who have scored.
    QString changedScores(const Position &before, const Position &after) const;

private:
    Narrator m_narrator;
};

} // namespace metro
