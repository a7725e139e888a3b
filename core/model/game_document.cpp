#include "core/model/game_document.h"

#include "core/storage/files.h"
#include "core/storage/save_format.h"

#include <QCryptographicHash>

namespace metro {

namespace {

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace

GameDocument::GameDocument(GameModel &model, const QString &autosaveFolder, QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_autosave(autosaveFolder)
{
    connect(&model, &GameModel::edited, this, &GameDocument::writeAutosave);
}

Snapshot GameDocument::snapshot() const
{
    return {m_model.saved(), m_filePath, m_fileDigest, m_model.isModified()};
}

void GameDocument::reportOnce(const QString &cause)
{
    if (std::exchange(m_autosaved, false))
        emit autosaveFailed(cause);
}

void GameDocument::writeAutosave()
{
    try {
        m_autosave.write(snapshot());
        m_autosaved = true;
    } catch (const Failure &failure) {
        reportOnce(failure.message());
    }
    emit changed();
}

void GameDocument::adopt(const Snapshot &next)
{
    m_filePath = next.filePath;
    m_fileDigest = next.fileDigest;
    m_model.load(next.game);
    m_model.setModified(next.modified);
    writeAutosave();
}

void GameDocument::replace(const Snapshot &next)
{
    try {
        if (m_model.isModified())
            m_autosave.shelve(snapshot());
    } catch (const Failure &failure) {
        reportOnce(failure.message());
    }
    adopt(next);
}

bool GameDocument::resume()
{
    const std::optional<Snapshot> last = m_autosave.resume();
    if (last)
        adopt(*last);
    return last.has_value();
}

void GameDocument::start(const SavedGame &game)
{
    replace({game, {}, {}, !game.moves.empty()});
}

Snapshot GameDocument::read(const QString &path)
{
    const QByteArray bytes = Files::read(path);
    return {SaveFormat::parse(bytes), QFileInfo(path).absoluteFilePath(), digestOf(bytes), false};
}

void GameDocument::recover(const Autosave::Spare &spare)
{
    replace(Autosave::read(spare.path));
    if (m_autosaved)
        QFile::remove(spare.path);
}

void GameDocument::saveAs(const QString &path)
{
    const QByteArray bytes = SaveFormat::serialise(m_model.saved());
    Files::write(path, bytes);
    m_filePath = QFileInfo(path).absoluteFilePath();
    m_fileDigest = digestOf(bytes);
    m_model.setModified(false);
    writeAutosave();
}

void GameDocument::discardChanges()
{
    try {
        replace(read(m_filePath));
    } catch (const Failure &) {
        return; // Without the file to go back to, the autosave is all that is left of the game.
    }
}

bool GameDocument::fileChangedOnDisk() const
{
    try {
        return QFile::exists(m_filePath) && digestOf(Files::read(m_filePath)) != m_fileDigest;
    } catch (const Failure &) {
        return true;
    }
}

} // namespace metro
