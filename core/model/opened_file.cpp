#include "core/model/opened_file.h"

#include "core/model/library.h"
#include "core/progress/daily_deal.h"
#include "core/storage/files.h"
#include "core/storage/library/games.h"
#include "core/storage/save_format.h"

#include <QFileInfo>

namespace metro {

namespace {

/// Nobody exists merely because a file mentions them.
void makeStrangersGuests(SavedGame &save, const Household &household)
{
    for (Player &player : save.setup.participants()) {
        if (!household.find(player.person))
            player.person.clear();
    }
}

/// @p known as far as it or @p file has come, unless they have parted.
std::optional<Game> joined(Game known, const Game &file)
{
    const bool isFinal = known.isFinished() && known.counts().resultStands;
    if (!known.hasMoves)
        return std::nullopt;
    if (!known.save.includes(file.save)) {
        if (isFinal || !file.save.includes(known.save))
            return std::nullopt;
        known.save.moves = file.save.moves;
        known.date = {};
        // Whatever help the file knows of was given in the moves that it adds, or is known here.
        known.save.events.add(Event::OtherHelp,
                              file.save.events.helped() - known.save.events.helped());
        known.save.events.add(Event::ChangedSeat, file.save.events.of(Event::ChangedSeat));
        if (!known.save.beforeHelp)
            known.save.beforeHelp = file.save.beforeHelp;
    }
    known.save.cursor = std::max(known.save.cursor, file.save.cursor);
    known.file = file.file;
    known.file.isBehind =
        known.save.cursor != file.save.cursor || known.save.moves != file.save.moves;
    return known;
}

} // namespace

Game OpenedFile::asCopy(SavedGame save, const Library &library)
{
    save.id = newId();
    makeStrangersGuests(save, library.household());
    return {save, Origin::unlessJob(save, Origin::Kind::File)};
}

OpenedFile OpenedFile::read(Library &library, const QString &path)
{
    Game file{.save = {}, .isOnlyLookedAt = true};
    library.onDisk([&] {
        const QByteArray bytes = Files::read(path);
        file.save = SaveFormat::parse(bytes);
        file.file = {QFileInfo(path).absoluteFilePath(), Files::digestOf(bytes)};
    });
    file.origin = Origin::unlessJob(file.save, Origin::Kind::File);
    if (file.save.id.isEmpty() || DailyDeal::isSharedId(file.save.id))
        file.save.id = newId();
    makeStrangersGuests(file.save, library.household());

    Relation relation = Relation::Unknown;
    while (const std::optional<Game> known = library.askOrEmpty(
               [&](Database &db) { return library::findGame(db, file.save.id); })) {
        // Of a file that was only looked at, the library has nothing that the file lacks.
        if (known->isOnlyLookedAt && known->origin.kind == Origin::Kind::File
            && file.save.includes(known->save))
            break;
        if (const std::optional<Game> game = joined(*known, file)) {
            const bool isBehind = file.save.cursor < game->save.cursor;
            return {*game, isBehind ? Relation::Behind : Relation::UpToDate, file.save.cursor};
        }
        // The copy that an earlier opening made may have been played on since.
        file.save.id = library::idOfCopy(file.save, known->save);
        if (known->hasMoves) {
            relation = Relation::Parted;
            file.origin = Origin::unlessJob(file.save, Origin::Kind::Free);
        }
    }
    return {file, relation, file.save.cursor};
}

} // namespace metro
