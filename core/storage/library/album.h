#pragma once

#include "core/progress/career.h"
#include "core/storage/library/database.h"

namespace metro {

/// Which games the album lists.
enum class Shelf : std::uint8_t { All, Unfinished, Duels, Together, Works, Daily };
inline constexpr std::array allShelves{Shelf::All,      Shelf::Unfinished, Shelf::Duels,
                                       Shelf::Together, Shelf::Works,      Shelf::Daily};

/// A game, or a whole series by its latest game.
struct AlbumRow {
    QString game;
    bool isOpen = false;

    bool operator==(const AlbumRow &) const = default;
};

} // namespace metro

/// What the library's games add up to. An empty person stands for everybody.
namespace metro::library {

/// The open ones come first, and each kind from the latest back.
std::vector<AlbumRow> albumRows(Database &db, const QString &person, Shelf shelf);

/// By each person's id. With @p beforeGame, only the games that came before that one.
QHash<QString, Career> careers(Database &db, const QString &person = {},
                               const QString &beforeGame = {});
/// Those who have met @p person most often come first.
std::vector<Rivalry> rivalriesOf(Database &db, const QString &person);

} // namespace metro::library
