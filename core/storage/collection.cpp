#include "core/storage/collection.h"

#include "core/storage/files.h"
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

} // namespace

std::vector<Lesson> Collection::lessons(Lesson::Course course)
{
    const QStringList goals =
        u"extendLine finishLine crossTwice reachCentre endRivalLine draw tryShortLine "
        u"wait leaveRim spoil drawPoorTile keepGoodTile skipCentre takeCentre countTiles"_s.split(
            u' ');
    std::vector<Lesson> lessons;
    const QFileInfoList files = QDir(u":/lessons"_s).entryInfoList(QDir::Files, QDir::Name);
    for (const QFileInfo &file : files) {
        const JsonField root(JsonText::parse(Files::read(file.filePath())));
        const auto goal = static_cast<Lesson::Goal>(root["goal"].toChoice(goals));
        if (Lesson::courseOf(goal) == course)
            lessons.emplace_back(SaveFormat::readGame(root), goal);
    }
    return lessons;
}

const std::vector<Puzzle> &Collection::puzzles()
{
    static const std::vector<Puzzle> collection = [] {
        const QStringList chapters =
            u"firstSteps centre loops twoLines cuttingOff pile lastResort network foresight"_s
                .split(u' ');
        std::vector<Puzzle> puzzles;
        for (const QByteArray &line :
             Files::read(u":/puzzles/collection.jsonl"_s).trimmed().split('\n')) {
            const JsonField entry(JsonText::parse(line));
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

} // namespace metro
