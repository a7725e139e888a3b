#include "core/storage/record.h"

#include "core/storage/files.h"
#include "core/storage/json_text.h"
#include "core/storage/save_format.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

/// Room for some 50,000 games.
constexpr qint64 maxRecordBytes = qint64{16} << 20;
constexpr int anyCount = std::numeric_limits<int>::max();

/// A save without an id is known by its set-up and deck.
QString identityOf(const SavedGame &game)
{
    if (!game.id.isEmpty())
        return game.id;
    const QByteArray start = SaveFormat::serialise({game.setup, game.deck, {}, 0, {}, false});
    return QString::fromLatin1(QCryptographicHash::hash(start, QCryptographicHash::Sha256).toHex());
}

} // namespace

RecordedGame RecordedGame::of(const SavedGame &game, QDate date)
{
    const Position position = game.stateAtCursor().position();
    RecordedGame recorded{identityOf(game), date, game.assisted, {}};
    for (Seat seat = 0; seat < game.playerCount(); ++seat) {
        int longest = 0;
        for (const Station station : stationsOf(seat, game.playerCount()))
            longest = std::max(longest, position.board().line(station).length);
        recorded.results.push_back(
            {game.setup.players[seat], position.score(seat), longest, position.place(seat) == 1});
    }
    return recorded;
}

std::vector<RecordedGame> Record::games() const
{
    std::vector<RecordedGame> games;
    if (!QFile::exists(m_path))
        return games;
    const JsonField root(JsonText::parse(Files::read(m_path, maxRecordBytes)));
    root.requireVersion(version);
    for (const JsonField &field : root["games"].items(0, anyCount)) {
        RecordedGame game{field["id"].toString(),
                          QDate::fromString(field["date"].toString(), Qt::ISODate),
                          field["assisted"].toBool(),
                          {}};
        for (const JsonField &result : field["results"].items(minPlayers, maxPlayers)) {
            game.results.push_back(
                {SaveFormat::readPlayer(result), result["score"].toInt(0, anyCount),
                 result["longestLine"].toInt(0, anyCount), result["won"].toBool()});
        }
        games.push_back(std::move(game));
    }
    return games;
}

void Record::add(const RecordedGame &game) const
{
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + u".lock"_s);
    // A writer needs a few milliseconds. After a second the lock is a leftover, and is ignored.
    lock.tryLock(1000);

    std::vector<RecordedGame> all;
    try {
        all = games();
    } catch (const Failure &) {
        const QString stamp = QString::number(QDateTime::currentMSecsSinceEpoch());
        if (!QFile::rename(m_path, m_path + u".damaged-"_s + stamp))
            throw;
    }
    if (std::none_of(all.begin(), all.end(), [&](const auto &old) { return old.id == game.id; })) {
        all.push_back(game);
        write(all);
    }
}

void Record::reset() const
{
    if (QFile::exists(m_path))
        write({});
}

void Record::write(const std::vector<RecordedGame> &games) const
{
    QJsonArray list;
    for (const RecordedGame &game : games) {
        QJsonArray results;
        for (const RecordedGame::Result &result : game.results) {
            QJsonObject object = SaveFormat::toJson(result.player);
            object.insert(u"score", result.score);
            object.insert(u"longestLine", result.longestLine);
            object.insert(u"won", result.won);
            results.append(object);
        }
        list.append(QJsonObject{{u"id"_s, game.id},
                                {u"date"_s, game.date.toString(Qt::ISODate)},
                                {u"assisted"_s, game.assisted},
                                {u"results"_s, results}});
    }
    const QJsonObject root{
        {u"format"_s, u"metro-record"_s}, {u"version"_s, version}, {u"games"_s, list}};
    Files::write(m_path, QJsonDocument(root).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace metro
