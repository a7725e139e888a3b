#pragma once

#include "core/progress/game.h"
#include "core/storage/library/database.h"

/// How the game's own types are written in a column. What no Metro would have written throws a
/// Failure of the kind Refused.
namespace metro::library {

[[noreturn]] void refuseRow();

/// The one of @p choices whose keyOf() is @p key.
template <typename Enum, std::size_t count>
Enum fromKey(const QString &key, const std::array<Enum, count> &choices)
{
    const std::string word = key.toStdString();
    for (const Enum choice : choices) {
        if (keyOf(choice) == word)
            return choice;
    }
    refuseRow();
}

template <typename Enum>
SqlValue keyOrNull(const std::optional<Enum> &choice)
{
    return choice ? std::optional(keyOf(*choice)) : std::nullopt;
}

Level levelFrom(const QString &key);

/// A byte for each tile, top first.
QByteArray bytesOf(const Deck &deck);
Deck deckFrom(const QByteArray &bytes);

/// Three bytes for each move: the square, the tile and its quarter turns.
QByteArray bytesOf(std::span<const Move> moves);
/// Replays them from @p state, so that they are known to be legal.
std::vector<Move> movesFrom(const QByteArray &bytes, GameState state);

/// The part of a query that gives all events of the row of `games`, for eventsFrom().
inline const QByteArray eventsColumn =
    "(SELECT group_concat(seat || kind) FROM events WHERE game = games.id)";
Events eventsFrom(const QString &column);

} // namespace metro::library
