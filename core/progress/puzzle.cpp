#include "core/progress/puzzle.h"

#include "core/analysis/puzzle_solver.h"
#include "core/storage/files.h"
#include "core/storage/json_field.h"
#include "core/storage/json_text.h"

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

Puzzle::Puzzle(const JsonField &entry)
    : m_id(entry["id"].toString())
    , m_chapter(static_cast<Chapter>(entry["chapter"].toChoice(
          u"firstSteps centre loops twoLines cuttingOff pile lastResort network foresight"_s.split(
              u' '))))
    , m_game(puzzleGame(entry))
    , m_start(m_game.stateAtCursor())
    , m_target(entry["target"].toInt(1, 1000))
    , m_solution(puzzleMoves(entry["solution"]))
{
    std::ranges::transform(puzzleWords(entry["tiles"]), std::back_inserter(m_tiles), puzzleTile);
}

const std::vector<Puzzle> &Puzzle::all()
{
    static const std::vector<Puzzle> collection = [] {
        std::vector<Puzzle> puzzles;
        for (const QByteArray &line :
             Files::read(u":/puzzles/collection.jsonl"_s).trimmed().split('\n'))
            puzzles.push_back(Puzzle(JsonField(JsonText::parse(line))));
        return puzzles;
    }();
    return collection;
}

GameState Puzzle::endgameAfter(std::span<const Move> moves) const
{
    GameState state = m_start;
    for (const Move &move : moves)
        state.play(move);
    return state;
}

Puzzle::Stage Puzzle::stageAfter(std::span<const Move> moves) const
{
    if (isEndgame()) {
        const GameState state = endgameAfter(moves);
        const Position &position = state.position();
        const Hand own = state.view(seat()).hand;
        const Hand rivals = state.view(1 - seat()).hand;
        return {position,
                {own.begin(), own.end()},
                rivals.empty() ? std::nullopt : std::optional(rivals[0]),
                state.moverView().drawn,
                {m_game.deck.end() - position.pileSize(), m_game.deck.end()},
                position.score(seat()) - position.score(1 - seat()),
                position.isOver()};
    }
    Stage stage{m_start.position(), m_tiles};
    for (const Move &move : moves) {
        stage.position.play(move);
        stage.position.giveTurnTo(seat());
        stage.own.erase(std::ranges::find(stage.own, move.tile));
    }
    stage.result = stage.position.score(seat()) - m_start.position().score(seat());
    stage.isOver = stage.own.empty() || stage.position.isOver();
    return stage;
}

std::vector<Move> Puzzle::bestSequel(std::span<const Move> moves) const
{
    if (const auto [own, stored] = std::ranges::mismatch(moves, m_solution); own == moves.end())
        return {stored, m_solution.end()};
    std::vector<Move> line(moves.begin(), moves.end());
    for (Stage stage = stageAfter(line); !stage.isOver; stage = stageAfter(line)) {
        const std::vector<ProvenMove> proven =
            isEndgame() ? solveEndgame(endgameAfter(line)) : solveBuild(stage.position, stage.own);
        line.push_back(proven.front().move);
    }
    return {line.begin() + std::ssize(moves), line.end()};
}

} // namespace metro
