#include "core/model/game_document.h"

#include "core/game/plain_text.h"
#include "core/model/game_model.h"
#include "core/model/library.h"
#include "core/model/progress.h"
#include "core/progress/ways_to_play.h"
#include "core/storage/files.h"
#include "core/storage/library/games.h"
#include "core/storage/library/series.h"
#include "core/storage/save_format.h"

#include <QFileInfo>

namespace metro {

namespace {

bool isWorthStoring(const Game &game)
{
    return !game.isOnlyLookedAt || !game.file.path.isEmpty()
           || game.origin.kind == Origin::Kind::Series;
}

bool hasUnsavedMoves(const Game &game)
{
    return !game.isOnlyLookedAt && (game.file.path.isEmpty() || game.file.isBehind);
}

} // namespace

GameDocument::GameDocument(GameModel &model, Library &library, const Progress &progress,
                           QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_library(library)
    , m_progress(progress)
    , m_lock(std::make_shared<Lock>(library.folder() + QStringLiteral("/tables")))
    , m_game{.save = model.saved(), .isOnlyLookedAt = true}
{
    connect(&model, &GameModel::extended, this, &GameDocument::noteNewMove);
    connect(&model, &GameModel::becameCopy, this, &GameDocument::noteCopy);
    connect(&model, &GameModel::edited, this, &GameDocument::keep);
    connect(&library, &Library::householdChanged, this, &GameDocument::followHousehold);
    connect(&library, &Library::changed, this, &GameDocument::readStored);
}

Game GameDocument::game() const
{
    Game now = m_game;
    now.save = m_model.saved();
    now.origin = m_model.origin();
    now.file.isBehind = !filePath().isEmpty() && m_model.isModified();
    return now;
}

bool GameDocument::isFileIntact() const
{
    bool isIntact = false;
    m_library.onDisk(
        [&isIntact, file = m_game.file] { isIntact = Files::hasDigest(file.path, file.digest); });
    return isIntact;
}

bool GameDocument::isFileOverwritten() const
{
    bool exists = false;
    m_library.onDisk([&exists, path = filePath()] { exists = QFile::exists(path); });
    return exists && !isFileIntact();
}

void GameDocument::noteFileChanged()
{
    m_game.isOnlyLookedAt = m_model.moveCount() == 0;
    m_model.setModified(true);
    keep();
}

void GameDocument::goBackToFile(int cursor)
{
    m_model.goTo(cursor);
    if (m_model.cursor() == cursor) {
        // All that the file lacks now is moves that have been undone.
        m_model.setModified(false);
        keep();
    }
}

void GameDocument::noteNewMove()
{
    m_game.isOnlyLookedAt = false;
    m_game.date = m_progress.today();
}

void GameDocument::noteCopy()
{
    leaveTable();
    // The file holds the game that stands, and must not get the copy by habit.
    m_game.file = {};
    m_game.reward.reset();
    m_series.reset();
    emit copied();
}

void GameDocument::keep()
{
    ++m_edits;
    const std::vector<Move> replaced = std::exchange(m_game, game()).save.moves;
    if (isWorthStoring(m_game)) {
        m_library.write(
            [game = m_game, replaced, lock = m_lock](Database &db) mutable {
                // The lock may have gone with a deleted folder.
                lock->take(game.save.id);
                game.settle();
                library::putOnTable(db, library::keepGame(db, game, {replaced}));
            },
            m_game.isOnlyLookedAt ? Library::Worth::Minor : Library::Worth::Important);
    }
    emit changed();
}

void GameDocument::leaveTable()
{
    if (isWorthStoring(m_game)) {
        m_library.write([id = m_game.save.id](Database &db) { library::takeOffTable(db, id); },
                        Library::Worth::Minor);
    }
}

void GameDocument::load(const Game &game)
{
    if (game.save.id != m_game.save.id)
        leaveTable();
    if (game.origin.seriesId() != m_game.origin.seriesId())
        m_series.reset();
    m_game = game;
    m_game.save.setup.participants() =
        m_library.household().upToDate(game.save.setup.participants());
    m_game.isOnlyLookedAt = game.isOnlyLookedAt || game.save.moves.empty();
    if (!game.date.isValid())
        m_game.date = m_progress.today();
    m_model.load(m_game.save, game.origin);
    m_model.setModified(game.file.path.isEmpty() ? !game.save.moves.empty() : game.file.isBehind);
    keep();
}

bool GameDocument::start(const Game &game)
{
    bool isOurs = false;
    m_library.onDisk([&] { isOurs = m_lock->take(game.save.id); });
    if (!isOurs)
        return false;
    const bool leavesWork =
        game.save.id != m_game.save.id && hasUnsavedMoves(m_game) && !m_model.hasEnded();
    load(game);
    if (leavesWork)
        emit putAside();
    emit started();
    return true;
}

bool GameDocument::resume(const QString &wantedFile)
{
    const std::optional<Game> last = m_library.askOrEmpty([&](Database &db) -> std::optional<Game> {
        std::vector<Game> games = library::gamesOnTables(db);
        std::ranges::stable_sort(games, std::greater(), [&](const Game &game) {
            return std::tuple(Files::isSame(game.file.path, wantedFile),
                              hasUnsavedMoves(game) && !game.isFinished(), game.file.isBehind);
        });
        const auto ours = std::ranges::find_if(
            games, [this](const Game &game) { return m_lock->take(game.save.id); });
        return ours == games.end() ? std::nullopt : std::optional(*ours);
    });
    if (!last)
        return false;
    load(*last);
    if (!filePath().isEmpty() && !isFileIntact()) {
        noteFileChanged();
        emit reported(tr("“%1” has changed or gone since you last had it open. This is the game as "
                         "you left it.")
                          .arg(printable(QFileInfo(filePath()).fileName())));
    }
    return true;
}

void GameDocument::saveAs(const QString &path)
{
    const SavedGame save = m_model.saved();
    const QByteArray bytes = SaveFormat::serialise(save);
    if (bytes.size() > maxSaveBytes)
        throw Failure(Files::tooLargeText(maxSaveBytes));
    m_library.onDisk([&] { Files::write(path, bytes); });
    // A computer may have moved meanwhile, or another window may have erased the game.
    if (m_model.saved().id != save.id)
        return;
    m_game.file = {QFileInfo(path).absoluteFilePath(), Files::digestOf(bytes)};
    m_model.setModified(m_model.saved() != save);
    keep();
}

void GameDocument::abandon()
{
    leaveTable();
}

void GameDocument::followHousehold()
{
    const auto hasPeople = [](const Players &players) {
        return std::ranges::any_of(players,
                                   [](const Player &player) { return !player.person.isEmpty(); });
    };
    const Players &before = m_model.setup().participants();
    const Players players = m_library.household().upToDate(before);
    if (hasPeople(before) && !hasPeople(players))
        load(m_game.save.job
                 ? jobGame(m_game.save, players)
                 : freeGame({players, m_game.save.setup.rules, m_game.save.setup.hasOpening}));
    else
        m_model.renamePlayers(players);
}

void GameDocument::readStored()
{
    if (!isWorthStoring(m_game))
        return;
    m_library.read(
        this,
        [id = m_game.save.id](Database &db) {
            Stored stored{library::findGame(db, id), {}};
            if (stored.game && stored.game->origin.kind == Origin::Kind::Series)
                stored.series = library::findSeries(db, stored.game->origin.seriesId());
            return stored;
        },
        [this, edits = m_edits](const Stored &stored) {
            if (edits == m_edits)
                follow(stored);
        });
}

void GameDocument::followLoss()
{
    if (m_game.origin.kind == Origin::Kind::Series) {
        // Its series has been ended or deleted, and a backup may bring its id back.
        Game copy = game().freeCopy(newId());
        copy.isOnlyLookedAt = true;
        load(copy);
    } else if (std::exchange(m_lastLost, m_model.saved()) != m_model.saved()) {
        // An older copy has taken the library's place.
        keep();
    }
}

/// Takes over what the library has decided, and what a restored backup or another window has done.
void GameDocument::follow(const Stored &stored)
{
    const SavedGame ours = m_model.saved();
    m_series = stored.series;
    if (!stored.game) {
        followLoss();
    } else if (const SavedGame &theirs = stored.game->save;
               ours.includes(theirs) && ours.events.resigned() == theirs.events.resigned()) {
        m_game.reward = stored.game->reward;
        m_model.setOrigin(m_game.origin = stored.game->origin);
    } else if (theirs.includes(ours)) {
        load(*stored.game);
    } else {
        load(game().freeCopy(library::idOfCopy(ours, theirs)));
        emit copied();
    }
    emit changed();
}

} // namespace metro

#include "moc_game_document.cpp"
