#pragma once

#include "core/progress/game.h"
#include "core/progress/series.h"

#include <QCoreApplication>

namespace metro {

/// What kind of game it is and how it stands, in plain text.
class GameText
{
    Q_DECLARE_TR_FUNCTIONS(GameText)

public:
    /// Such as "Rated duel".
    static QString origin(const Origin &origin);
    /// What kind of game it is, under which rules, and what it counts for.
    static QString caption(const Game &game, const std::optional<Series> &series);
    /// What a list calls the game, or its whole @p series if that is not null. A table of more
    /// than @p mostNames goes by its first player.
    static QString name(const Game &game, const Series *series, int mostNames = maxPlayers);
    /// Who won, or how far it has come. It addresses @p person, if they played.
    static QString outcome(const Game &game, const Series *series, const QString &person);
    /// Each player's and each team's points, on one line.
    static QString scores(const Game &game);

    /// Asks whether @p kind of help is wanted, and says what it costs in a game of this @p origin.
    static QString helpQuestion(Event kind, const Origin &origin);
    /// The button that says yes to that question, with a mnemonic.
    static QString helpAnswer(Event kind);

private:
    static QString stake(const Game &game);
};

} // namespace metro
