#include "core/storage/earlier/readers.h"

#include "core/storage/files.h"
#include "core/storage/json_field.h"
#include "core/storage/json_text.h"
#include "core/storage/save_format.h"

#include <QFileInfo>
#include <QJsonObject>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace metro::earlier {

namespace {

constexpr int anyCount = std::numeric_limits<int>::max() - 1;
constexpr int highestScore = 1'000'000;
constexpr int widestLead = 10'000;

JsonField rootOf(const File &file, int newestVersion)
{
    JsonField root(JsonText::parse(file.bytes));
    root.requireVersion(newestVersion);
    return root;
}

QDate dateIn(const JsonField &field)
{
    return QDate::fromString(field.toString(), Qt::ISODate);
}

QDate validDateIn(const JsonField &field)
{
    if (!dateIn(field).isValid())
        field.refuse(JsonField::tr("The field “%1” must be a date."));
    return dateIn(field);
}

Achievements achievementsIn(const JsonField &field)
{
    Achievements achievements;
    for (const JsonField &day : field["days"].items(0, anyCount)) {
        Attempt &attempt = achievements.days[validDateIn(day["date"])];
        attempt = {.game = day["game"].toString(),
                   .late = day["late"].toBool(false),
                   .helped = day["helped"].toBool(false),
                   .completed = day["completed"].toBool(false)};
        if (day["lead"].exists())
            attempt.lead = day["lead"].toInt(-widestLead, widestLead);
    }
    for (const JsonField &puzzle : field["puzzles"].items(0, anyCount)) {
        achievements.puzzles[puzzle["id"].toString()] =
            puzzle["helped"].toBool(false) ? Solved::WithHints : Solved::Alone;
    }
    return achievements;
}

Autosaved autosaveIn(const File &file)
{
    const JsonField root = rootOf(file, SaveFormat::version);
    const JsonField tie = root["autosave"];
    tie.requireVersion(1);
    const QFileInfo info(file.path);
    const bool isModified = tie["modified"].toBool();
    Game game{.save = SaveFormat::readGame(root),
              .date = info.lastModified().date(),
              .file = {tie["file"].toString(),
                       QByteArray::fromHex(tie["digest"].toString().toLatin1()), isModified}};
    game.save.id = SaveFormat::identityOf(game.save);
    game.isOnlyLookedAt = game.save.moves.empty()
                          || (!tie["played"].toBool(isModified)
                              && Files::hasDigest(game.file.path, game.file.digest));
    game.settle();
    const QString name = info.fileName();
    return {game,
            {name.contains(u'-') ? name.section(u'-', 0, 0).toUInt() : 0, info.lastModified()}};
}

} // namespace

QStringList keysOf(const Players &players)
{
    QStringList keys;
    int people = 0;
    for (const Player &player : players) {
        QString known = player.person;
        if (!player.computer) {
            ++people;
            if (known.isEmpty())
                known = plainName(player.name);
            if (known.isEmpty())
                known = u'#' + QString::number(people);
        }
        QString key = known;
        for (int namesake = 2; !known.isEmpty() && keys.contains(key); ++namesake)
            key = known + u'#' + QString::number(namesake);
        keys << key;
    }
    return keys;
}

void readResultList(const File &file, Home &home)
{
    std::vector<Recorded> results;
    for (const JsonField &field : rootOf(file, 1)["games"].items(0, anyCount)) {
        Game game{.save = {}, .date = dateIn(field["date"]), .hasMoves = false};
        game.save.id = field["id"].toString();
        for (const JsonField &seat : field["results"].items(minPlayers, maxPlayers)) {
            if (field["assisted"].toBool())
                game.save.events.add(Event::OtherHelp, game.save.playerCount());
            game.save.setup.players.push_back(SaveFormat::readPlayer(seat));
            game.results.push_back({seat["score"].toInt(0, highestScore),
                                    seat["longestLine"].toInt(0, highestScore),
                                    seat["won"].toBool()});
        }
        if (game.save.id.isEmpty())
            game.save.id = newId();
        results.push_back({game});
    }
    home.record.insert(home.record.end(), results.begin(), results.end());
}

void readRecordedGame(const File &file, Home &home)
{
    const JsonField root = rootOf(file, SaveFormat::version);
    const JsonField record = root["record"];
    record.requireVersion(2);
    Recorded entry{{.save = SaveFormat::readGame(root), .date = dateIn(record["date"])},
                   record["order"].toInt(1, anyCount)};
    entry.game.save.id = record["id"].toString();
    entry.game.save.id = SaveFormat::identityOf(entry.game.save);
    entry.game.settle();
    if (record["luck"].value().isDouble())
        entry.luck = std::clamp(record["luck"].value().toDouble(), -1000.0, 1000.0);
    home.record.push_back(entry);
}

void readTableAutosave(const File &file, Home &home)
{
    home.autosaves.emplace_back(autosaveIn(file)).isOnTable = true;
}

void readKeptAutosave(const File &file, Home &home)
{
    home.autosaves.push_back(autosaveIn(file));
}

void readSeries(const File &file, Home &home)
{
    const JsonField root = rootOf(file, 1);
    root["format"].toChoice({u"metro-series"_s});
    Series series{root["id"].toString(), SaveFormat::readSetup(root["table"])};
    bool isNumber = false;
    series.firstDeal = root["firstDeal"].toString().toULongLong(&isNumber);
    if (!isNumber)
        root["firstDeal"].refuse(JsonField::tr("The field “%1” is not a deal number."));
    if (series.id.isEmpty())
        series.id = newId();
    if (root["length"].exists())
        series.length = root["length"].toInt(1, Series::mostGames);
    for (const JsonField &field :
         root["games"].items(0, series.length.value_or(Series::mostGames))) {
        Game game = series.nextGame();
        game.date = validDateIn(field["date"]);
        game.isOnlyLookedAt = false;
        SaveFormat::readMoves(field["moves"], game.save);
        game.settle();
        if (!game.isFinished())
            field.refuse(JsonField::tr("The field “%1” is not a finished game."));
        series.add(game);
    }
    home.series.push_back(series);
}

void readPeople(const File &file, Home &home)
{
    const JsonField root = rootOf(file, 1);
    std::vector<Person> people;
    for (const JsonField &field : root["people"].items(0, anyCount)) {
        Person person{field["id"].toString(), field["name"].toString(maxNameLength)};
        person.portrait = field["portrait"].toInt(0, maxPortrait, portraitFor(person.name));
        person.hasCoach = field["coach"].toBool(false);
        if (field["language"].exists())
            person.viewer.language = field["language"].toString();
        person.viewer.hasLargeText = field["largeText"].toBool(false);
        for (const QString &aid : field["aids"].exists() ? field["aids"].keys() : QStringList())
            person.viewer.aids.insert(aid, JsonField(field["aids"].value()[aid], aid).toBool());
        people.push_back(person);
    }
    home.currentPerson = root["current"].toString();
    home.people = people;
}

void readDiaries(const File &file, Home &home)
{
    const JsonField root = rootOf(file, 1);
    std::map<QString, Achievements> achievements;
    std::map<QDate, MedalGoals> goals;
    for (const JsonField &person : root["people"].items(0, anyCount))
        achievements[person["id"].toString()] = achievementsIn(person);
    for (const JsonField &day : root["goals"].items(0, anyCount)) {
        std::ranges::transform(day["leads"].items(allMedals.size(), allMedals.size()),
                               goals[validDateIn(day["date"])].begin(), [](const JsonField &lead) {
                                   return lead.toInt(-widestLead, widestLead);
                               });
    }
    home.achievements = achievements;
    home.goals = goals;
}

void readSettings(const File &file, Home &home)
{
    const QSettings settings(file.path, QSettings::IniFormat);
    if (const int version = settings.value("version").toInt(); version > 0)
        JsonField(QJsonObject{{u"version"_s, version}}).requireVersion(1);
    for (const QString &key : settings.allKeys())
        home.settings.insert(key, settings.value(key).toStringList().join(u'\n'));
    home.settings.remove(u"version"_s);
}

} // namespace metro::earlier
