#pragma once

#include "core/progress/first_notes.h"
#include "core/rules/route.h"
#include "core/text/narrator.h"

namespace metro {

/// What the table says about turns and moves. With one person at the table, it says "you".
class TableText
{
    Q_DECLARE_TR_FUNCTIONS(TableText)

public:
    explicit TableText(const Players &players);

    /// Whose turn it is, or who has won.
    QString heading(const Position &position) const;

    /// Who did what, without a full stop.
    QString deed(const Position &before, const Move &move) const;
    /// A turn that ended with the placement @p move, and the most that it did.
    QString turn(const Position &before, const Move &move) const;
    /// The changes that turn() speaks of: the biggest, and each other line that ends.
    static std::vector<LineChange> mainChanges(const Position &before, const Move &move);

    /// These two make a row of a preview, which is addressed to the @p mover.
    QString lineName(const LineChange &change, Seat mover) const;
    static QString outcome(const LineChange &change);
    /// The same in figures, where room is short.
    static QString shortOutcome(const LineChange &change);

    /// For somebody who plays in this @p colour.
    static QString firstNote(FirstNote note, Colour colour);
    static QString firstNoteForChild(FirstNote note, Colour colour);

private:
    bool isYou(Seat seat) const;
    QString clause(const LineChange &change) const;

    Players m_players;
    Narrator m_narrator;
    /// The only person at the table, or nobody.
    Seat m_you;
};

} // namespace metro
