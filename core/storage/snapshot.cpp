#include "core/storage/snapshot.h"

#include "core/storage/json_text.h"
#include "core/storage/save_format.h"

#include <QCryptographicHash>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

Snapshot parseSnapshot(const QByteArray &bytes)
{
    const JsonField root(JsonText::parse(bytes));
    root.requireVersion(SaveFormat::version);
    const JsonField tie = root["autosave"];
    tie.requireVersion(Snapshot::version);
    const bool modified = tie["modified"].toBool();
    return {SaveFormat::readGame(root),
            tie["file"].toString(),
            QByteArray::fromHex(tie["digest"].toString().toLatin1()),
            modified,
            tie["played"].toBool(modified),
            tie["awaitsRecord"].toBool(false)};
}

QByteArray serialiseSnapshot(const Snapshot &snapshot)
{
    QJsonObject root = SaveFormat::toJson(snapshot.game);
    root.insert(u"autosave",
                QJsonObject{{u"version"_s, Snapshot::version},
                            {u"file"_s, snapshot.filePath},
                            {u"digest"_s, QString::fromLatin1(snapshot.fileDigest.toHex())},
                            {u"modified"_s, snapshot.modified},
                            {u"played"_s, snapshot.played},
                            {u"awaitsRecord"_s, snapshot.awaitsRecord}});
    return JsonText::oneLine(root);
}

} // namespace

Format<Snapshot> Snapshot::format()
{
    return {parseSnapshot, serialiseSnapshot};
}

QByteArray Snapshot::digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

Snapshot Snapshot::ofFile(const QString &path)
{
    const QByteArray bytes = Files::read(path);
    return {SaveFormat::parse(bytes), QFileInfo(path).absoluteFilePath(), digestOf(bytes)};
}

bool Snapshot::isFileIntact() const
{
    try {
        return QFileInfo(filePath).isFile() && digestOf(Files::read(filePath)) == fileDigest;
    } catch (const Failure &) {
        return false;
    }
}

bool Snapshot::isWorthKeeping() const
{
    return !game.moves.empty() && (played || !isFileIntact());
}

std::optional<SavedGame> Snapshot::endingForRecord() const
{
    SavedGame ended = game;
    ended.cursor = static_cast<int>(ended.moves.size());
    if (!awaitsRecord || !ended.stateAtCursor().position().isOver())
        return std::nullopt;
    return ended;
}

} // namespace metro
