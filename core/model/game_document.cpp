#include "core/model/game_document.h"

#include "core/storage/save_format.h"
#include "core/text/plain_text.h"

#include <QFileInfo>

namespace metro {

GameDocument::GameDocument(GameModel &model, const QString &dataFolder, QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_autosave(dataFolder + QStringLiteral("/autosave"), reporter())
    , m_record(dataFolder)
    , m_autosaveWriter([this] { writeWhatIsOwed(); })
    , m_recordWriter([this] { writeWhatIsOwed(); })
{
    connect(&model, &GameModel::extended, this, &GameDocument::noteNewMove);
    connect(&model, &GameModel::edited, this, &GameDocument::writeAutosave);
}

GameDocument::~GameDocument()
{
    blockSignals(true);
    if (!m_endings.isEmpty()) {
        writeEndings(atLength);
        writeAutosave();
    }
}

Report GameDocument::reporter()
{
    return [this](const QString &text) { emit reported(text); };
}

Snapshot GameDocument::snapshot() const
{
    Snapshot now = m_tie;
    now.game = m_model.saved();
    now.modified = m_model.isModified();
    now.awaitsRecord = std::any_of(m_endings.begin(), m_endings.end(), [&](const auto &ending) {
        return now.game.includes(ending.first);
    });
    return now;
}

void GameDocument::noteNewMove()
{
    m_tie.played = true;
    if (!m_model.position().isOver())
        return;
    if (const SavedGame game = m_model.saved(); !m_model.people().empty() || game.seatsChanged) {
        m_endings.emplaceBack(game, QDate::currentDate());
        writeEndings(briefly);
    }
}

void GameDocument::writeEndings(Patience patience)
{
    m_recordWriter.attempt([&] {
        for (; !m_endings.isEmpty(); m_endings.removeFirst()) {
            const auto &[game, date] = m_endings.constFirst();
            m_record.add(game, date, reporter(), patience);
            if (m_record.holds(game, reporter()))
                m_autosave.dropCopiesWithin(game);
            emit recorded();
        }
    });
}

void GameDocument::writeAutosave()
{
    m_autosaveWriter.attempt([this] { m_autosave.write(snapshot()); });
    emit changed();
}

void GameDocument::writeWhatIsOwed()
{
    writeEndings(briefly);
    if (!autosaveTrouble().isEmpty() || !m_autosave.holds(snapshot()))
        writeAutosave();
    else
        emit changed();
}

bool GameDocument::needsAutosave(const Snapshot &snapshot)
{
    return snapshot.isWorthKeeping() && !m_record.holds(snapshot.game, reporter());
}

bool GameDocument::secure()
{
    if (!filePath().isEmpty() && !m_tie.isFileIntact())
        m_model.setModified(true);
    writeWhatIsOwed();
    const Snapshot now = snapshot();
    const bool isInItsFile = !now.filePath.isEmpty() && !now.modified;
    return isInItsFile || m_autosave.holds(now) || !needsAutosave(now);
}

void GameDocument::leaveTable()
{
    const Snapshot last = snapshot();
    if (!needsAutosave(last)) {
        m_autosave.drop();
        return;
    }
    if (!m_autosave.holds(last))
        writeAutosave();
    const bool isKept = m_autosave.holds(last);
    // Without a file of its own, what holds the game is one of those copies.
    if (isKept && autosaveTrouble().isEmpty())
        m_autosave.dropCopiesWithin(last.game);
    m_autosave.putAside(last.game);
    if (isKept && !m_model.position().isOver() && (last.modified || !last.isFileIntact()))
        emit putAside();
}

void GameDocument::adopt(const Snapshot &next)
{
    m_tie = next;
    m_model.load(next.game);
    m_model.setModified(next.modified);
    if (const std::optional<SavedGame> ended = next.endingForRecord()) {
        m_endings.emplaceBack(*ended, QDate::currentDate());
        writeEndings(briefly);
    }
    writeAutosave();
}

/// Or an earlier copy of a game would wipe out the hints since.
void GameDocument::recallHelp(SavedGame &game) const
{
    game.recallHelp(m_model.saved());
    for (const KeptGame &copy : m_autosave.otherCopies(game))
        game.recallHelp(copy.snapshot.game);
}

void GameDocument::replace(Snapshot next)
{
    recallHelp(next.game);
    leaveTable();
    adopt(next);
}

void GameDocument::start(const SavedGame &game)
{
    replace({.game = game, .modified = !game.moves.empty()});
}

void GameDocument::recover(const KeptGame &kept)
{
    Snapshot next = kept.snapshot;
    recallHelp(next.game);
    leaveTable();
    m_autosave.succeed(kept);
    // A game whose file has gone its own way must not be saved over it by habit.
    if (!next.filePath.isEmpty() && !next.isFileIntact())
        next = {next.game, {}, {}, true, next.played, next.awaitsRecord};
    adopt(next);
}

bool GameDocument::takeUp(const QString &id, const std::function<bool()> &mayReplace)
{
    const std::vector<KeptGame> games = Autosave::games(m_autosave.folder(), reporter());
    const auto kept =
        std::ranges::find(games, id, [](const KeptGame &game) { return game.snapshot.game.id; });
    if (kept == games.end())
        return false;
    if (kept->isOpen)
        emit reported(tr("That game is open in another window."));
    else if (mayReplace())
        recover(*kept);
    return true;
}

bool GameDocument::resume(const QString &wantedFile)
{
    const std::optional<Snapshot> last = m_autosave.resume(wantedFile);
    if (!last)
        return false;
    adopt(*last);
    if (!filePath().isEmpty() && !m_tie.isFileIntact())
        noticeChangedFile();
    return true;
}

void GameDocument::noticeChangedFile()
{
    const QString name = printable(QFileInfo(filePath()).fileName());
    std::optional<Snapshot> current;
    try {
        if (QFileInfo(filePath()).isFile())
            current = Snapshot::ofFile(filePath());
    } catch (const Failure &) {
        current.reset();
    }
    const bool hasUnsavedWork = m_model.isModified();
    if (secure() && current && !hasUnsavedWork) {
        replace(*current);
        emit reported(tr("“%1” has changed since you last had it open. This is the file as it is "
                         "now. The earlier game is under Game → My Games.")
                          .arg(name));
    } else {
        emit reported((current
                           ? tr("“%1” has changed since you last had it open. This is the "
                                "game as you left it; open the file to see the other.")
                           : tr("“%1” is gone or cannot be read. Its game is kept as you left it."))
                          .arg(name));
    }
}

void GameDocument::saveAs(const QString &path)
{
    const QByteArray bytes = SaveFormat::serialise(m_model.saved());
    if (bytes.size() > maxSaveBytes)
        throw Failure(Files::tooLargeText(maxSaveBytes));
    Files::write(path, bytes);
    m_tie.filePath = QFileInfo(path).absoluteFilePath();
    m_tie.fileDigest = Snapshot::digestOf(bytes);
    m_model.setModified(false);
    writeAutosave();
}

void GameDocument::discardChanges()
{
    try {
        if (QFileInfo(filePath()).isFile())
            replace(Snapshot::ofFile(filePath()));
    } catch (const Failure &) {
        return; // Without the file to go back to, the autosave is all that is left of the game.
    }
}

bool GameDocument::fileChangedOnDisk() const
{
    return QFile::exists(filePath()) && !m_tie.isFileIntact();
}

} // namespace metro
