#include "core/storage/save_format.h"

#include "core/game/plain_text.h"
#include "core/game/refusal_text.h"
#include "core/storage/job_format.h"
#include "core/storage/json_text.h"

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

Level readLevel(const JsonField &field)
{
    const std::optional<Level> level = levelFromKey(field.value().toString().toStdString());
    if (level)
        return *level;
    std::array<Level, classicLevels.size() + allStops.size()> levels{};
    std::ranges::copy(allStops, std::ranges::copy(classicLevels, levels.begin()).out);
    return readChoice(field, levels);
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

QString SaveFormat::textWithoutNames(Setup setup)
{
    for (Player &player : setup.players) {
        if (!player.person.isEmpty()) {
            player.name.clear();
            player.portrait.reset();
        }
    }
    QJsonObject object = toJson(setup);
    if (setup.hasOpening)
        object.insert(u"short", true);
    return QString::fromUtf8(compactJson(object));
}

std::optional<Setup> SaveFormat::setupFromText(const QString &text)
{
    try {
        const JsonField root(JsonText::parse(text.toUtf8()));
        Setup setup = readSetup(root);
        setup.hasOpening = root["short"].toBool(false);
        return setup;
    } catch (const Failure &) {
        return std::nullopt;
    }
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
    if (root["seatsChanged"].value().toBool())
        game.events.add(Event::ChangedSeat, game.setup.seating().seats());
    if (game.playerCount() == minPlayers)
        game.beforeHelp = readBeforeHelp(root["beforeHelp"].value());
    const bool assisted = root["assisted"].value().toBool();
    for (Seat seat = 0; seat < game.playerCount(); ++seat) {
        if (root["players"].value()[seat][u"assisted"].toBool(assisted))
            game.events.add(Event::OtherHelp, seat);
    }
    return game;
}

SavedGame SaveFormat::readGame(const JsonField &root)
{
    SavedGame game = readStart(root);
    try {
        readMoves(root["moves"], game);
    } catch (const FaultyMove &fault) {
        // What can be saved of a short game or a job is still one.
        if (root["opening"].value().toInt() <= game.cursor)
            readOpening(root, game);
        throw FaultyMove(fault.message(), game, fault.kind());
    }
    game.cursor = root["cursor"].toInt(0, game.cursor, game.cursor);
    readOpening(root, game);
    return game;
}

void SaveFormat::readOpening(const JsonField &root, SavedGame &game)
{
    // Earlier releases ignored this key, so other programs may use it for something else.
    if (!root["opening"].value().isDouble())
        return;
    game.takeOpening(root["opening"].toInt(0, game.cursor, 0));
    JobFormat::readJobAndCrew(root, game);
}

std::optional<BeforeHelp> SaveFormat::readBeforeHelp(const QJsonValue &value)
{
    const std::optional<Level> opponent = levelFromKey(value[u"opponent"].toString().toStdString());
    if (!opponent)
        return std::nullopt;
    return BeforeHelp{{std::clamp(value[u"seat"].toInt(), 0, 1), *opponent},
                      std::clamp(value[u"lead"].toInt(), -100'000, 100'000),
                      std::clamp(value[u"tilesLeft"].toInt(), 0, tileCount),
                      value[u"person"].toString()};
}

Setup SaveFormat::readSetup(const JsonField &root)
{
    Setup setup;
    if (root["rules"].exists())
        setup.rules = readRules(root["rules"]);
    for (const JsonField &player : root["players"].items(minPlayers, maxPlayers))
        setup.players.push_back(readPlayer(player));
    // Release 1.0.0 opens a version 1 file whatever these keys hold, so there they are never
    // refused.
    const bool isStrict = root["version"].value().toInt(version) > 1;
    IndexSet taken;
    for (Seat seat = 0; seat < std::ssize(setup.players); ++seat) {
        const JsonField field = root["players"].items(minPlayers, maxPlayers)[seat]["colour"];
        try {
            if (!field.exists())
                continue;
            const Colour colour = readChoice(field, allColours);
            if (taken.contains(static_cast<int>(colour)))
                field.refuse(tr("The colour at “%1” is already another player’s."));
            taken.insert(static_cast<int>(colour));
            setup.players[seat].colour = colour;
        } catch (const Failure &) {
            if (isStrict)
                throw;
        }
    }
    if (isStrict)
        readSides(root["players"], setup.players);
    return setup;
}

void SaveFormat::readSides(const JsonField &field, Players &players)
{
    constexpr Team lastTeam = 2;
    const std::vector<JsonField> items = field.items(minPlayers, maxPlayers);
    const bool hasTeams =
        std::ranges::any_of(items, [](const JsonField &item) { return item["team"].exists(); });
    for (std::size_t seat = 0; seat < items.size(); ++seat) {
        players[seat].headStart = items[seat]["headStart"].toInt(0, maxHeadStart, 0);
        if (hasTeams)
            players[seat].team = items[seat]["team"].toInt(0, lastTeam);
    }
    if (!Setup{players, {}}.isSound()) {
        field.refuse(tr("The teams in “%1” must be of equal size, two or more, and take the "
                        "seats in turn."));
    }
}

Player SaveFormat::readPlayer(const JsonField &field)
{
    Player player{field["name"].toString(maxNameLength), {}, field["person"].value().toString()};
    if (field["computer"].exists() && !field["computer"].value().isNull())
        player.computer = readLevel(field["computer"]);
    if (const int portrait = field["portrait"].value().toInt(-1);
        portrait >= 0 && portrait <= maxPortrait)
        player.portrait = portrait;
    return player;
}

Rules SaveFormat::readRules(const JsonField &field)
{
    const QStringList keys = field.keys();
    for (const QString &key : keys) {
        if (key != "rotation"_L1 && key != "handSize"_L1 && key != "shortLines"_L1)
            throw Failure(tr("It uses the unknown rule “%1”.").arg(printable(key.left(40))),
                          Failure::Kind::Newer);
    }
    Rules rules;
    rules.rotation = field["rotation"].toBool(rules.rotation);
    rules.handSize = field["handSize"].toInt(1, maxHandSize, rules.handSize);
    if (field["shortLines"].exists())
        rules.shortLines = readChoice(field["shortLines"], allShortLines);
    return rules;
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

QJsonObject SaveFormat::toJson(const Player &player)
{
    QJsonObject object{
        {u"name"_s, player.name},
        {u"computer"_s, player.computer ? toQString(keyOf(*player.computer)) : QJsonValue()}};
    if (!player.person.isEmpty())
        object.insert(u"person", player.person);
    if (player.portrait)
        object.insert(u"portrait", *player.portrait);
    if (player.colour)
        object.insert(u"colour", toQString(keyOf(*player.colour)));
    if (player.team)
        object.insert(u"team", *player.team);
    if (player.headStart > 0)
        object.insert(u"headStart", player.headStart);
    return object;
}

QJsonArray SaveFormat::toJson(const Players &players)
{
    QJsonArray array;
    for (const Player &player : players)
        array.append(toJson(player));
    return array;
}

QJsonObject SaveFormat::toJson(const Setup &setup)
{
    const QJsonObject rules{{u"rotation"_s, setup.rules.rotation},
                            {u"handSize"_s, setup.rules.handSize},
                            {u"shortLines"_s, toQString(keyOf(setup.rules.shortLines))}};
    return {{u"rules"_s, rules}, {u"players"_s, toJson(setup.players)}};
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

QJsonArray SaveFormat::toJson(std::span<const Move> moves)
{
    QJsonArray array;
    for (const Move &move : moves)
        array.append(toJson(move));
    return array;
}

QJsonObject SaveFormat::toJson(const SavedGame &game)
{
    QJsonArray deck;
    for (const Tile tile : game.deck)
        deck.append(toQString(tile.code()));

    const SeatSet helped = game.events.helped();
    QJsonObject root = toJson(game.setup);
    root.insert(u"format", formatName);
    root.insert(u"version", versionFor(game.setup.players));
    root.insert(u"id", game.id);
    root.insert(u"assisted", !helped.empty());
    // Keys that say nothing are left out, so that identityOf() gives what release 1.0.0 gave.
    if (!helped.empty()) {
        QJsonArray players;
        for (Seat seat = 0; seat < game.playerCount(); ++seat) {
            QJsonObject player = toJson(game.setup.players[seat]);
            player.insert(u"assisted", helped.contains(seat));
            players.append(player);
        }
        root.insert(u"players", players);
    }
    if (game.events.has(Event::ChangedSeat))
        root.insert(u"seatsChanged", true);
    if (const std::optional<BeforeHelp> &before = game.beforeHelp) {
        const Player &player = game.setup.players[before->duel.seat];
        const QString duellist = player.person.isEmpty() ? plainName(player.name) : player.person;
        root.insert(u"beforeHelp",
                    QJsonObject{{u"person"_s, before->person.isEmpty() ? duellist : before->person},
                                {u"seat"_s, before->duel.seat},
                                {u"opponent"_s, toQString(keyOf(before->duel.opponent))},
                                {u"lead"_s, before->lead},
                                {u"tilesLeft"_s, before->tilesLeft}});
    }
    JobFormat::writeJobAndCrew(game, root);
    const auto opening = static_cast<int>(game.opening.size());
    if (opening > 0)
        root.insert(u"opening", opening);
    root.insert(u"deck", deck);
    root.insert(u"moves", toJson(game.allMoves()));
    root.insert(u"cursor", opening + game.cursor);
    return root;
}

QByteArray SaveFormat::serialise(const SavedGame &game)
{
    const QJsonObject root = toJson(game);
    QByteArrayList members;
    for (const char *key :
         {"format", "version", "id", "assisted", "seatsChanged", "beforeHelp", "job", "goal",
          "stars", "crew", "rules", "players", "deck", "opening", "moves", "cursor"}) {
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
