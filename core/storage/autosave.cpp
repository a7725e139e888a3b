#include "core/storage/autosave.h"

#include "core/storage/files.h"
#include "core/storage/json_text.h"
#include "core/storage/save_format.h"

#include <QJsonDocument>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

QString uniqueSaveName()
{
    return QUuid::createUuid().toString(QUuid::Id128) + u".metro"_s;
}

QFileInfoList newestFirst(const QDir &folder)
{
    return folder.entryInfoList({u"*.metro"_s}, QDir::Files, QDir::Time);
}

QDir shelfIn(const QDir &folder)
{
    return {folder.filePath(u"replaced"_s)};
}

std::unique_ptr<QLockFile> claim(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(path + u".lock"_s);
    lock->setStaleLockTime(0);
    // The system refuses the removal while the owner lives. So this clears a lock that was cut off
    // or whose process number has been reused, and no other.
    if (lock->tryLock() || (lock->removeStaleLockFile() && lock->tryLock()))
        return lock;
    return nullptr;
}

void writeSnapshot(const QString &path, const Snapshot &snapshot)
{
    QJsonObject root = SaveFormat::toJson(snapshot.game);
    root.insert(u"autosave",
                QJsonObject{{u"version"_s, Autosave::version},
                            {u"file"_s, snapshot.filePath},
                            {u"digest"_s, QString::fromLatin1(snapshot.fileDigest.toHex())},
                            {u"modified"_s, snapshot.modified}});
    Files::write(path, QJsonDocument(root).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace

Autosave::Autosave(const QString &folder)
    : m_folder(folder)
    , m_path(m_folder.filePath(uniqueSaveName()))
{
}

Snapshot Autosave::read(const QString &path)
{
    const JsonField root(JsonText::parse(Files::read(path)));
    const JsonField tie = root["autosave"];
    tie.requireVersion(version);
    return {SaveFormat::readGame(root), tie["file"].toString(),
            QByteArray::fromHex(tie["digest"].toString().toLatin1()), tie["modified"].toBool()};
}

std::optional<Snapshot> Autosave::resume()
{
    const QFileInfoList files = newestFirst(m_folder);
    for (const QFileInfo &file : files) {
        std::unique_ptr<QLockFile> lock = claim(file.filePath());
        // Where no lock can be made at all, the game is still worth reading.
        if (!lock && QFile::exists(file.filePath() + u".lock"_s))
            continue;
        try {
            Snapshot snapshot = read(file.filePath());
            if (lock) {
                m_path = file.filePath();
                m_lock = std::move(lock);
            }
            return snapshot;
        } catch (const Failure &) {
            setAside(file);
        }
    }
    return std::nullopt;
}

void Autosave::setAside(const QFileInfo &file)
{
    const QString target = m_folder.filePath(u"damaged/"_s + uniqueSaveName());
    if (m_folder.mkpath(u"damaged"_s) && QFile::rename(file.filePath(), target))
        m_damagedPath = target;
}

void Autosave::write(const Snapshot &snapshot)
{
    if (!m_folder.exists()) {
        m_lock.reset();
        QDir().mkpath(m_folder.path());
    }
    if (!m_lock)
        m_lock = claim(m_path);
    writeSnapshot(m_path, snapshot);
}

void Autosave::shelve(const Snapshot &snapshot)
{
    const QDir shelf = shelfIn(m_folder);
    QDir().mkpath(shelf.path());
    writeSnapshot(shelf.filePath(uniqueSaveName()), snapshot);
    const QFileInfoList surplus = newestFirst(shelf).mid(shelfSize);
    for (const QFileInfo &file : surplus)
        QFile::remove(file.filePath());
}

std::vector<Autosave::Spare> Autosave::spares() const
{
    std::vector<Spare> spares;
    const QFileInfoList files = newestFirst(shelfIn(m_folder)) + newestFirst(m_folder);
    for (const QFileInfo &file : files) {
        if (file.filePath() == m_path || !claim(file.filePath()))
            continue;
        try {
            const Snapshot snapshot = read(file.filePath());
            if (snapshot.modified)
                spares.push_back(
                    {file.filePath(), file.lastModified(), snapshot.game.setup.players});
        } catch (const Failure &) {
            continue; // What cannot be read cannot be offered.
        }
    }
    std::stable_sort(spares.begin(), spares.end(),
                     [](const Spare &a, const Spare &b) { return a.time > b.time; });
    return spares;
}

} // namespace metro
