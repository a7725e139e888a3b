#include "core/storage/job_format.h"

#include "core/game/plain_text.h"
#include "core/storage/collection.h"
#include "core/storage/save_format.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

constexpr int highestValue = 1000;

QJsonArray numberArray(std::span<const int> numbers)
{
    QJsonArray array;
    for (const int number : numbers)
        array.append(number);
    return array;
}

std::vector<Station> readStations(const JsonField &field)
{
    std::vector<Station> stations;
    for (const JsonField &item :
         field.exists() ? field.items(0, maxPlayers) : std::vector<JsonField>())
        stations.push_back(item.toInt(1, stationCount));
    return stations;
}

} // namespace

QJsonObject JobFormat::toJson(const Job &job)
{
    if (job.number > 0)
        return {{u"job"_s, job.id}};
    return {
        {u"job"_s, job.id}, {u"goal"_s, toJson(job.goal)}, {u"stars"_s, numberArray(job.stars)}};
}

QJsonObject JobFormat::toJson(const JobGoal &goal)
{
    QJsonObject object{{u"kind"_s, toQString(keyOf(goal.kind))}};
    if (goal.namesLines())
        object.insert(u"lines", numberArray(goal.lines));
    if (!goal.destinations.empty())
        object.insert(u"destinations", numberArray(goal.destinations));
    QJsonArray sights;
    for (const Square square : goal.sights)
        sights.append(QJsonObject{{u"row"_s, rowOf(square)}, {u"col"_s, columnOf(square)}});
    if (!sights.isEmpty())
        object.insert(u"sights", sights);
    if (goal.hasLength())
        object.insert(u"length", goal.length);
    return object;
}

void JobFormat::writeJobAndCrew(const SavedGame &game, QJsonObject &root)
{
    if (!game.job)
        return;
    const QJsonObject job = toJson(*game.job);
    for (const QString &key : job.keys())
        root.insert(key, job[key]);
    root.insert(u"crew", SaveFormat::toJson(game.setup.crew));
}

std::optional<Job> JobFormat::readJob(const JsonField &root, const SavedGame &game)
{
    const QString id = root["job"].value().toString();
    if (id.isEmpty() || game.opening.empty() || game.setup.rules != Rules()
        || game.playerCount() != minPlayers)
        return std::nullopt;
    if (const SavedGame *known = Collection::findJob(id))
        return known->deck == game.deck && known->opening == game.opening ? known->job
                                                                          : std::nullopt;
    if (!root["goal"].exists())
        return std::nullopt;
    return Job{root["job"].toString(maxNameLength), 0, readGoal(root["goal"]),
               readStars(root["stars"])};
}

void JobFormat::readJobAndCrew(const JsonField &root, SavedGame &game)
{
    game.job = readJob(root, game);
    if (!game.job)
        return;
    game.setup.players = Players(minPlayers);
    game.events = {};
    game.beforeHelp.reset();
    for (const JsonField &member : root["crew"].items(1, maxPlayers)) {
        game.setup.crew.push_back(member.value().isString()
                                      ? Player{member.toString(maxNameLength), {}}
                                      : SaveFormat::readPlayer(member));
        game.setup.crew.back().computer.reset();
    }
}

JobGoal JobFormat::readGoal(const JsonField &field)
{
    JobGoal goal{readChoice(field["kind"], allGoalKinds), readStations(field["lines"]),
                 readStations(field["destinations"])};
    if (field["sights"].exists()) {
        for (const JsonField &item : field["sights"].items(0, tileCount))
            goal.sights.insert(
                squareAt(item["row"].toInt(0, boardSize - 1), item["col"].toInt(0, boardSize - 1)));
    }
    goal.length = field["length"].toInt(1, highestValue, 0);
    if (!goal.isSound())
        field.refuse(tr("The keys in “%1” do not fit its kind."));
    return goal;
}

StarValues JobFormat::readStars(const JsonField &field)
{
    StarValues stars{};
    int least = 1;
    for (int index = 0; const JsonField &item : field.items(stars.size(), stars.size())) {
        stars[index] = item.toInt(least, highestValue + index);
        least = stars[index++] + 1;
    }
    return stars;
}

} // namespace metro
