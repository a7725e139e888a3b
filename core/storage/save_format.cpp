#include "core/storage/save_format.h"

#include "core/storage/json_text.h"
#include "core/text/plain_text.h"
#include "core/text/refusal_text.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

constexpr auto formatName = "metro-save"_L1;

int versionFor(const Players &players)
{
    const auto isNew = [](const Player &player) {
        return player.team || player.headStart > 0
               || (player.computer && stopNumber(*player.computer) > 0);
    };
    return std::ranges::any_of(players, isNew) ? 2 : 1;
}

QByteArray compactJson(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QJsonArray moveArray(const std::vector<Move> &moves)
{
    QJsonArray array;
    for (const Move &move : moves)
        array.append(SaveFormat::toJson(move));
    return array;
}

} // namespace

SavedGame SaveFormat::parse(const QByteArray &bytes)
{
    return readGame(JsonField(JsonText::parse(bytes)));
}

QString SaveFormat::identityOf(const SavedGame &game)
{
    if (!game.id.isEmpty())
        return game.id;
    const QByteArray start = serialise({game.setup, game.deck, {}, 0, {}});
    return QString::fromLatin1(QCryptographicHash::hash(start, QCryptographicHash::Sha256).toHex());
}

SavedGame SaveFormat::readStart(const JsonField &root)
{
    if (!root["format"].exists() || root["format"].toString() != formatName)
        throw Failure(tr("It is not a Metro save: its field “format” must be “metro-save”."),
                      Failure::Kind::Corrupt);
    root.requireVersion(version);

    SavedGame game;
    game.setup = readSetup(root);
    game.deck = readDeck(root["deck"]);
    // Other programs may use these names for something else, so they are never refused.
    game.id = root["id"].value().toString();
    game.seatsChanged = root["seatsChanged"].value().toBool();
    game.beforeHelp = readBeforeHelp(root["beforeHelp"].value());
    const bool assisted = root["assisted"].value().toBool();
    for (Seat seat = 0; seat < game.playerCount(); ++seat) {
        if (root["players"].value()[seat][u"assisted"].toBool(assisted))
            game.assisted.insert(seat);
    }
    return game;
}

SavedGame SaveFormat::readGame(const JsonField &root)
{
    SavedGame game = readStart(root);
    readMoves(root["moves"], game);
    game.cursor = root["cursor"].toInt(0, game.cursor, game.cursor);
    return game;
}

std::optional<BeforeHelp> SaveFormat::readBeforeHelp(const QJsonValue &value)
{
    const std::optional<Level> opponent = levelFromKey(value[u"opponent"].toString().toStdString());
    if (!opponent)
        return std::nullopt;
    return BeforeHelp{
        {value[u"person"].toString(), std::clamp(value[u"seat"].toInt(), 0, 1), *opponent},
        std::clamp(value[u"lead"].toInt(), -100'000, 100'000),
        std::clamp(value[u"tilesLeft"].toInt(), 0, tileCount)};
}

Tile SaveFormat::readTile(const JsonField &field)
{
    const std::optional<Tile> tile = Tile::fromCode(field.toString().toStdString());
    if (!tile)
        field.refuse(tr("The field “%1” is not the code of a tile."));
    return *tile;
}

Deck SaveFormat::readDeck(const JsonField &field)
{
    Deck deck;
    TileCounts left = tilesInBox;
    const std::vector<JsonField> items = field.items(tileCount, tileCount);
    for (int index = 0; index < tileCount; ++index) {
        deck[index] = readTile(items[index]);
        if (left[deck[index].design()]-- == 0)
            items[index].refuse(tr("The tile at “%1” appears more often than it does in the box."));
    }
    return deck;
}

Move SaveFormat::readMove(const JsonField &field)
{
    if (field["action"].toChoice({u"place"_s, u"draw"_s}) == 1)
        return Move::draw();
    const Tile tile = readTile(field["tile"]);
    const int row = field["row"].toInt(0, boardSize - 1);
    const int column = field["col"].toInt(0, boardSize - 1);
    return Move::place(tile, squareAt(row, column), field["turns"].toInt(0, sideCount - 1, 0));
}

void SaveFormat::readMoves(const JsonField &field, SavedGame &game)
{
    // Far more than a game has, so that the first move too many is named as the fault.
    constexpr int mostMoves = 10'000;
    GameState state = game.initialState();
    for (const JsonField &item : field.items(0, mostMoves)) {
        try {
            const Move move = readMove(item);
            if (const auto refusal = state.refusal(move))
                throw Failure(RefusalText::of(*refusal), Failure::Kind::Corrupt);
            state.play(move);
            game.moves.push_back(move);
            ++game.cursor;
        } catch (const Failure &failure) {
            throw FaultyMove(tr("Move %1 cannot be played. %2")
                                 .arg(QString::number(game.cursor + 1), failure.message()),
                             game, failure.kind());
        }
    }
}

QJsonObject SaveFormat::toJson(const Move &move)
{
    if (move.isDraw)
        return {{u"action"_s, u"draw"_s}};
    return {{u"action"_s, u"place"_s},
            {u"tile"_s, toQString(move.tile.code())},
            {u"row"_s, rowOf(move.square)},
            {u"col"_s, columnOf(move.square)},
            {u"turns"_s, move.turns}};
}

QJsonObject SaveFormat::toJson(const SavedGame &game)
{
    QJsonArray deck;
    for (const Tile tile : game.deck)
        deck.append(toQString(tile.code()));

    QJsonObject root = toJson(game.setup);
    root.insert(u"format", formatName);
    root.insert(u"version", versionFor(game.setup.players));
    root.insert(u"id", game.id);
    root.insert(u"assisted", !game.assisted.empty());
    // Keys that say nothing are left out, so that identityOf() gives what release 1.0.0 gave.
    if (!game.assisted.empty()) {
        QJsonArray players;
        for (Seat seat = 0; seat < game.playerCount(); ++seat) {
            QJsonObject player = toJson(game.setup.players[seat]);
            player.insert(u"assisted", game.assisted.contains(seat));
            players.append(player);
        }
        root.insert(u"players", players);
    }
    if (game.seatsChanged)
        root.insert(u"seatsChanged", true);
    if (const std::optional<BeforeHelp> &before = game.beforeHelp) {
        root.insert(u"beforeHelp",
                    QJsonObject{{u"person"_s, before->duel.person},
                                {u"seat"_s, before->duel.seat},
                                {u"opponent"_s, toQString(keyOf(before->duel.opponent))},
                                {u"lead"_s, before->lead},
                                {u"tilesLeft"_s, before->tilesLeft}});
    }
    root.insert(u"deck", deck);
    root.insert(u"moves", moveArray(game.moves));
    root.insert(u"cursor", game.cursor);
    return root;
}

QByteArray SaveFormat::serialise(const SavedGame &game)
{
    const QJsonObject root = toJson(game);
    QByteArrayList members;
    for (const char *key : {"format", "version", "id", "assisted", "seatsChanged", "beforeHelp",
                            "rules", "players", "deck", "moves", "cursor"}) {
        if (!root.contains(QLatin1StringView(key)))
            continue;
        QByteArray value = compactJson(root.value(QLatin1StringView(key)));
        if (qstrcmp(key, "moves") == 0)
            value.replace("{", "\n    {");
        members << "  \"" + QByteArray(key) + "\": " + value;
    }
    return "{\n" + members.join(",\n") + "\n}\n";
}

} // namespace metro
