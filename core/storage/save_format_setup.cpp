// The part of SaveFormat that reads and writes the players and the rules.

#include "core/storage/save_format.h"
#include "core/text/plain_text.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

template <typename Enum, std::size_t count>
Enum readChoice(const JsonField &field, const std::array<Enum, count> &choices)
{
    QStringList keys;
    for (const Enum choice : choices)
        keys << toQString(keyOf(choice));
    return choices[field.toChoice(keys)];
}

Level readLevel(const JsonField &field)
{
    const std::optional<Level> level = levelFromKey(field.value().toString().toStdString());
    if (level)
        return *level;
    std::array<Level, allLevels.size() + allStops.size()> levels{};
    std::ranges::copy(allStops, std::ranges::copy(allLevels, levels.begin()).out);
    return readChoice(field, levels);
}

} // namespace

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
    const Seating seating = Setup{players, {}}.seating();
    const int teams = seating.teamCount();
    for (Seat seat = 0; hasTeams && seat < seating.playerCount(); ++seat) {
        if (teams < 2 || seating.playerCount() % teams != 0 || seating.playerCount() == teams
            || players[seat].team != seating.teamOf(seat))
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

QJsonObject SaveFormat::toJson(const Setup &setup)
{
    QJsonArray players;
    for (const Player &player : setup.players)
        players.append(toJson(player));
    const QJsonObject rules{{u"rotation"_s, setup.rules.rotation},
                            {u"handSize"_s, setup.rules.handSize},
                            {u"shortLines"_s, toQString(keyOf(setup.rules.shortLines))}};
    return {{u"rules"_s, rules}, {u"players"_s, players}};
}

} // namespace metro
