#include "core/storage/autosave.h"

#include "core/storage/save_format.h"

#include <QDir>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

constexpr auto keptFolder = "/kept"_L1;
/// Release 1.0.0 prunes this one, so it is read but nothing more goes there.
constexpr auto earlierFolder = "/replaced"_L1;

/// A file's name is ORDER-GAME-RANDOM.metro. Those of release 1.0.0 have order 0.
qint64 orderOf(const QString &path)
{
    const QString name = path.section(u'/', -1);
    return name.contains(u'-') ? name.section(u'-', 0, 0).toUInt() : 0;
}

QString nameTagOf(const SavedGame &game)
{
    return u'-' + Files::nameFor(SaveFormat::identityOf(game)).first(12) + u'-';
}

std::vector<KeptGame> latestFirst(const QStringList &paths, const Report &report)
{
    std::vector<KeptGame> games;
    for (const QString &path : paths) {
        Stored file(path, Snapshot::format());
        const QDateTime time = QFileInfo(path).lastModified();
        if (const std::optional<Snapshot> snapshot = file.readOrReport(report))
            games.push_back({path, *snapshot, time, file.isLockedByAnother()});
    }
    std::stable_sort(games.begin(), games.end(), [](const KeptGame &a, const KeptGame &b) {
        return std::pair(orderOf(a.path), a.time) > std::pair(orderOf(b.path), b.time);
    });
    return games;
}

} // namespace

Autosave::Autosave(QString folder, Report report)
    : m_folder(std::move(folder))
    , m_report(std::move(report))
{
}

std::vector<KeptGame> Autosave::games(const QString &folder, const Report &report)
{
    QStringList paths;
    for (const QString &part : {folder, folder + keptFolder, folder + earlierFolder})
        paths += StoredFile::savesIn(part, report);
    std::vector<KeptGame> games = latestFirst(paths, report);
    std::erase_if(games, [](const KeptGame &kept) { return !kept.snapshot.isWorthKeeping(); });
    return games;
}

void Autosave::erase(const QString &path)
{
    Stored file(path, Snapshot::format());
    // No lock is made, so that a full disk can be cleared.
    if (file.isLockedByAnother())
        throw Failure(StoredFile::inUseText());
    file.remove();
}

std::optional<Snapshot> Autosave::resume(const QString &wantedFile)
{
    const auto urgency = [&](const Snapshot &snapshot) {
        const bool isOver = snapshot.game.stateAtCursor().position().isOver();
        const bool isUnsaved = snapshot.modified && snapshot.isWorthKeeping();
        return std::tuple(Files::isSame(snapshot.filePath, wantedFile), isUnsaved && !isOver,
                          isUnsaved && (snapshot.awaitsRecord || !snapshot.filePath.isEmpty()));
    };
    std::vector<KeptGame> left = latestFirst(StoredFile::savesIn(m_folder, m_report), m_report);
    std::stable_sort(left.begin(), left.end(), [&](const KeptGame &a, const KeptGame &b) {
        return urgency(a.snapshot) > urgency(b.snapshot);
    });
    for (const KeptGame &kept : left) {
        Stored file(kept.path, Snapshot::format());
        try {
            file.lock();
        } catch (const Failure &) {
            if (file.isLockedByAnother())
                continue;
            // Where no lock can be made at all, the game is still worth reading.
            succeed(kept);
            return kept.snapshot;
        }
        if (std::optional<Snapshot> snapshot = file.readOrReport(m_report)) {
            m_file = std::move(file);
            return snapshot;
        }
    }
    return std::nullopt;
}

QString Autosave::newPathIn(const QString &folder, const SavedGame &game) const
{
    qint64 last = 0;
    for (const QString &part : {m_folder, m_folder + keptFolder}) {
        const QStringList names = QDir(part).entryList(QDir::Files, QDir::NoSort);
        for (const QString &name : names)
            last = std::max(last, orderOf(name));
    }
    return folder + u'/' + QString::number(last + 1).rightJustified(6, u'0') + nameTagOf(game)
           + QUuid::createUuid().toString(QUuid::Id128).first(8) + u".metro"_s;
}

void Autosave::write(const Snapshot &snapshot)
{
    if (!m_file)
        m_file.emplace(newPathIn(m_folder, snapshot.game), Snapshot::format());
    m_file->lock();
    m_file->write(snapshot);
    if (const std::optional<KeptGame> old = std::exchange(m_predecessor, std::nullopt))
        removeIf(old->path, [&](const Snapshot &found) { return found == old->snapshot; });
}

bool Autosave::holds(const Snapshot &snapshot)
{
    const auto says = [&](const QString &path) {
        try {
            return Snapshot::format().parse(Files::read(path)) == snapshot;
        } catch (const Failure &) {
            return false;
        }
    };
    return (m_file && says(m_file->path())) || (m_predecessor && says(m_predecessor->path));
}

void Autosave::putAside(const SavedGame &game)
{
    try {
        if (m_file)
            m_file->moveTo(newPathIn(m_folder + keptFolder, game));
    } catch (const Failure &) {
        // It stays where it is, and is listed all the same.
    }
    m_file.reset();
    m_predecessor.reset();
}

void Autosave::drop()
{
    if (m_file)
        QFile::remove(m_file->path());
    m_file.reset();
    m_predecessor.reset();
}

QStringList Autosave::copiesOf(const SavedGame &game) const
{
    QStringList paths;
    for (const QString &part : {m_folder, m_folder + keptFolder}) {
        const QStringList names =
            QDir(part).entryList({u'*' + nameTagOf(game) + u"*.metro"_s}, QDir::Files);
        for (const QString &name : names)
            paths << part + u'/' + name;
    }
    paths.removeAll(path());
    return paths;
}

void Autosave::removeIf(const QString &path, const std::function<bool(const Snapshot &)> &isSpare)
{
    try {
        Stored file(path, Snapshot::format());
        file.lock();
        if (const std::optional<Snapshot> found = file.read(m_report); found && isSpare(*found))
            file.remove();
    } catch (const Failure &) {
        return; // A copy too many does no harm.
    }
}

void Autosave::dropCopiesWithin(const SavedGame &game)
{
    const QStringList paths = copiesOf(game);
    for (const QString &path : paths)
        removeIf(path, [&](const Snapshot &copy) { return game.includes(copy.game); });
}

std::vector<KeptGame> Autosave::otherCopies(const SavedGame &game) const
{
    return latestFirst(copiesOf(game), m_report);
}

bool Autosave::hasCopyBeyond(const SavedGame &game) const
{
    const std::vector<KeptGame> copies = otherCopies(game);
    return std::any_of(copies.begin(), copies.end(),
                       [&](const KeptGame &copy) { return !game.includes(copy.snapshot.game); });
}

} // namespace metro
