#include "core/storage/collection.h"

#include "core/storage/files.h"
#include "core/storage/job_format.h"
#include "core/storage/json_text.h"
#include "core/storage/save_format.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

QStringList puzzleWords(const JsonField &field)
{
    return field.toString().split(u' ', Qt::SkipEmptyParts);
}

Tile puzzleTile(const QString &word)
{
    return Tile::fromCode(word.left(sideCount).toStdString()).value();
}

/// From words such as "draw" and "cbcb@A1".
std::vector<Move> puzzleMoves(const JsonField &field)
{
    std::vector<Move> moves;
    for (const QString &word : puzzleWords(field)) {
        moves.push_back(word == u"draw"
                            ? Move::draw()
                            : Move::place(puzzleTile(word), squareAt(word[6].unicode() - u'1',
                                                                     word[5].unicode() - u'A')));
    }
    return moves;
}

SavedGame puzzleGame(const JsonField &entry)
{
    SavedGame game;
    game.setup.players.resize(minPlayers);
    game.deck = shuffledDeck(entry["deal"].toInt(0, std::numeric_limits<int>::max()));
    game.moves = puzzleMoves(entry["moves"]);
    game.cursor = static_cast<int>(game.moves.size());
    if (game.stateAtCursor().position().turn() == 1) {
        game.setup.players[0].colour = Colour::Blue;
        game.setup.players[1].colour = Colour::Yellow;
    }
    return game;
}

std::vector<JsonField> entriesIn(const QString &path)
{
    std::vector<JsonField> entries;
    for (const QByteArray &line : Files::read(path).trimmed().split('\n'))
        entries.emplace_back(JsonText::parse(line));
    return entries;
}

Exercise::Goal goalIn(const JsonField &entry)
{
    const QStringList goals =
        u"extendLine finishLine crossTwice reachCentre endRivalLine draw tryShortLine wait finish "
        u"leaveRim spoil avoidGift drawPoorTile keepGoodTile skipCentre takeCentre countTiles"_s
            .split(u' ');
    return static_cast<Exercise::Goal>(entry["goal"].toChoice(goals));
}

/// Each is an ordinary save with one more key.
std::vector<Exercise> exercisesOnRules()
{
    std::vector<Exercise> exercises;
    for (const QFileInfo &file :
         QDir(u":/lessons"_s).entryInfoList({u"*.metro"_s}, QDir::Files, QDir::Name)) {
        const JsonField root(JsonText::parse(Files::read(file.filePath())));
        exercises.emplace_back(root["goal"].toString(), static_cast<int>(exercises.size()) + 1,
                               SaveFormat::readGame(root), goalIn(root));
    }
    return exercises;
}

std::vector<Exercise> exercisesOnStrategy()
{
    std::vector<Exercise> exercises;
    for (const JsonField &entry : entriesIn(u":/lessons/strategy.jsonl"_s)) {
        SavedGame game = puzzleGame(entry);
        game.setup.players[1].computer = Level::Stop1;
        exercises.emplace_back(entry["id"].toString(), entry["lesson"].toInt(1, 100), game,
                               goalIn(entry));
    }
    return exercises;
}

} // namespace

const std::vector<Exercise> &Collection::exercises(Exercise::Course course)
{
    static const std::array courses{exercisesOnRules(), exercisesOnStrategy()};
    return courses.at(static_cast<int>(course));
}

const Exercise &Collection::startOfLesson(Exercise::Goal goal)
{
    const std::vector<Exercise> &course = exercises(Exercise::courseOf(goal));
    return *std::ranges::find(course, std::ranges::find(course, goal, &Exercise::goal)->lesson(),
                              &Exercise::lesson);
}

const Exercise *Collection::findExercise(const QString &id)
{
    for (const Exercise::Course course : {Exercise::Course::Rules, Exercise::Course::Strategy}) {
        if (const auto found = std::ranges::find(exercises(course), id, &Exercise::id);
            found != exercises(course).end())
            return &*found;
    }
    return nullptr;
}

const Puzzle *Collection::findPuzzle(const QString &id)
{
    const auto found = std::ranges::find(puzzles(), id, &Puzzle::id);
    return found == puzzles().end() ? nullptr : &*found;
}

const std::vector<Puzzle> &Collection::puzzles()
{
    static const std::vector<Puzzle> collection = [] {
        const QStringList chapters =
            u"firstSteps centre loops twoLines cuttingOff pile lastResort network foresight"_s
                .split(u' ');
        std::vector<Puzzle> puzzles;
        for (const JsonField &entry : entriesIn(u":/puzzles/collection.jsonl"_s)) {
            std::vector<Tile> tiles;
            std::ranges::transform(puzzleWords(entry["tiles"]), std::back_inserter(tiles),
                                   puzzleTile);
            puzzles.push_back({entry["id"].toString(),
                               static_cast<Puzzle::Chapter>(entry["chapter"].toChoice(chapters)),
                               puzzleGame(entry), tiles, entry["target"].toInt(1, 1000),
                               puzzleMoves(entry["solution"])});
        }
        return puzzles;
    }();
    return collection;
}

const std::vector<SavedGame> &Collection::jobs()
{
    static const std::vector<SavedGame> collection = [] {
        std::vector<SavedGame> games;
        for (const JsonField &entry : entriesIn(u":/jobs/works.jsonl"_s)) {
            SavedGame game = puzzleGame(entry);
            game.takeOpening(game.cursor);
            game.setup = Setup::forCrew(Players(1));
            game.job =
                Job{entry["id"].toString(), static_cast<int>(games.size()) + 1,
                    JobFormat::readGoal(entry["goal"]), JobFormat::readStars(entry["stars"])};
            games.push_back(game);
        }
        return games;
    }();
    return collection;
}

const SavedGame *Collection::findJob(const QString &id)
{
    const auto found =
        std::ranges::find(jobs(), id, [](const SavedGame &game) { return game.job.value().id; });
    return found == jobs().end() ? nullptr : &*found;
}

std::vector<Move> Collection::solutionOf(const Job &job)
{
    return puzzleMoves(entriesIn(u":/jobs/works.jsonl"_s).at(job.number - 1)["solution"]);
}

} // namespace metro
