#include "core/storage/record_format.h"

#include "core/storage/json_text.h"
#include "core/storage/save_format.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace metro::recordFormat {

namespace {

/// Release 1.0.0 meant to stop at 16 MiB, but wrote past that.
constexpr qint64 maxListBytes = qint64{32} << 20;
constexpr int anyCount = std::numeric_limits<int>::max() - 1;

QDate readDate(const JsonField &field)
{
    return QDate::fromString(field.toString(), Qt::ISODate);
}

void readScores(const JsonField &field, RecordedGame::Result &result)
{
    result.score = field["score"].toInt(0, anyCount);
    result.longestLine = field["longestLine"].toInt(0, anyCount);
    result.won = field["won"].toBool();
}

QJsonObject withScores(QJsonObject object, const RecordedGame::Result &result)
{
    object.insert(u"score", result.score);
    object.insert(u"longestLine", result.longestLine);
    object.insert(u"won", result.won);
    return object;
}

RecordedGame readSummary(const JsonField &root)
{
    root.requireVersion(SaveFormat::version);
    const JsonField record = root["record"];
    record.requireVersion(version);
    const SavedGame start = SaveFormat::readStart(root);
    RecordedGame game = RecordedGame::unscored(start, readDate(record["date"]));
    game.id = record["id"].toString();
    if (record["luck"].value().isDouble())
        game.luck = std::clamp(record["luck"].value().toDouble(), -1000.0, 1000.0);
    game.order = record["order"].toInt(1, anyCount);
    const auto results = record["results"].items(start.playerCount(), start.playerCount());
    for (Seat seat = 0; seat < start.playerCount(); ++seat)
        readScores(results[seat], game.results[seat]);
    return game;
}

RecordedGame parseSummary(const QByteArray &bytes)
{
    // The lenient reader is needed only if something else has been at the file.
    const QJsonDocument plain = QJsonDocument::fromJson(bytes);
    return readSummary(JsonField(plain.isObject() ? plain.object() : JsonText::parse(bytes)));
}

Entry parseEntry(const QByteArray &bytes)
{
    const JsonField root(JsonText::parse(bytes));
    return {readSummary(root), SaveFormat::readGame(root)};
}

QByteArray serialiseEntry(const Entry &entry)
{
    QJsonArray results;
    for (const RecordedGame::Result &result : entry.result.results)
        results.append(withScores({}, result));
    QJsonObject root = SaveFormat::toJson(entry.game);
    root.insert(u"record",
                QJsonObject{{u"version"_s, version},
                            {u"id"_s, entry.result.id},
                            {u"order"_s, entry.result.order},
                            {u"date"_s, entry.result.date.toString(Qt::ISODate)},
                            {u"luck"_s, entry.result.luck ? *entry.result.luck : QJsonValue()},
                            {u"results"_s, results}});
    return JsonText::oneLine(root);
}

int parseCounter(const QByteArray &bytes)
{
    const JsonField root(JsonText::parse(bytes));
    root.requireVersion(version);
    return root["order"].toInt(0, anyCount);
}

QByteArray serialiseCounter(int order)
{
    return JsonText::oneLine(
        {{u"format"_s, u"metro-record"_s}, {u"version"_s, version}, {u"order"_s, order}});
}

std::vector<RecordedGame> parseList(const QByteArray &bytes)
{
    const JsonField root(JsonText::parse(bytes));
    root.requireVersion(1);
    std::vector<RecordedGame> games;
    for (const JsonField &field : root["games"].items(0, anyCount)) {
        RecordedGame game{field["id"].toString(), readDate(field["date"]), {}};
        for (const JsonField &item : field["results"].items(minPlayers, maxPlayers)) {
            RecordedGame::Result &result = game.results.emplace_back();
            result.player = SaveFormat::readPlayer(item);
            result.assisted = field["assisted"].toBool();
            readScores(item, result);
        }
        const QStringList persons = personsOf(game.players());
        for (Seat seat = 0; seat < persons.size(); ++seat)
            game.results[seat].person = persons[seat];
        games.push_back(std::move(game));
    }
    return games;
}

QByteArray serialiseList(const std::vector<RecordedGame> &games)
{
    QJsonArray list;
    for (const RecordedGame &game : games) {
        QJsonArray results;
        for (const RecordedGame::Result &result : game.results)
            results.append(withScores(SaveFormat::toJson(result.player), result));
        list.append(QJsonObject{{u"id"_s, game.id},
                                {u"date"_s, game.date.toString(Qt::ISODate)},
                                {u"assisted"_s, game.results.front().assisted},
                                {u"results"_s, results}});
    }
    return JsonText::oneLine(
        {{u"format"_s, u"metro-record"_s}, {u"version"_s, 1}, {u"games"_s, list}});
}

} // namespace

Format<Entry> entry()
{
    return {parseEntry, serialiseEntry};
}

Format<RecordedGame> summary()
{
    return {parseSummary, {}};
}

Format<int> counter()
{
    return {parseCounter, serialiseCounter};
}

Format<std::vector<RecordedGame>> resultList()
{
    return {parseList, serialiseList, maxListBytes};
}

} // namespace metro::recordFormat
