#include "core/text/puzzle_text.h"

#include "core/rules/route.h"
#include "core/storage/collection.h"
#include "core/text/narrator.h"

namespace metro {

namespace {

struct Finish {
    Square square = 0;
    LineChange change;
    /// Whether the solver laid the tile that ended it.
    bool isBySolver = false;
};

/// The lines that @p moves finish, in the order of play.
std::vector<Finish> finishesIn(const Puzzle &puzzle, std::span<const Move> moves)
{
    std::vector<Finish> finishes;
    for (std::size_t count = 0; const Move &move : moves) {
        const Position position = puzzle.stageAfter(moves.first(count++)).position;
        for (const LineChange &change :
             move.isDraw ? std::vector<LineChange>() : lineChanges(position, move)) {
            if (change.after.isFinished())
                finishes.push_back({move.square, change, position.turn() == puzzle.seat()});
        }
    }
    return finishes;
}

} // namespace

std::pair<QString, StationSet> PuzzleText::ideaOf(const Puzzle &puzzle, std::span<const Move> moves)
{
    const auto only = [](const LineChange &change) {
        return StationSet(std::uint64_t{1} << change.station);
    };
    if (puzzle.isEndgame() && std::ranges::count(moves.first(1), Move::draw()) > 0)
        return {tr("The idea was to draw first, which saves your tile and changes who gets the "
                   "next ones."),
                {}};

    std::optional<LineChange> best;
    StationSet own;
    for (const auto &[square, change, isBySolver] : finishesIn(puzzle, moves)) {
        if (change.owner == puzzle.seat()) {
            own.insert(change.station);
            if (!best || change.after.points() > best->after.points())
                best = change;
        } else if (isBySolver && puzzle.chapter() == Puzzle::Chapter::CuttingOff) {
            return {tr("The idea was to end the %1 line on %2, so that it brings Blue only %3.")
                        .arg(Narrator::stationName(change.station), Narrator::squareName(square),
                             Narrator::points(change.after.points())),
                    only(change)};
        }
    }
    const QString first = Narrator::squareName(moves.front().square);
    if (!best)
        return {tr("The idea was to take %1 before Blue could.").arg(first), {}};
    const QString name = Narrator::stationName(best->station);
    const QString points = Narrator::points(best->after.points());
    if (puzzle.isEndgame())
        return {tr("The idea was to begin on %1. Against the best defence, the %2 line then brings "
                   "you %3.")
                    .arg(first, name, points),
                only(*best)};

    const Position start = puzzle.stageAfter({}).position;
    for (const Move &move : moves) {
        if (start.refusal(move) == Refusal::ShortLine)
            return {tr("The idea was to leave a tile no other square, so that it may make a short "
                       "line on %1.")
                        .arg(Narrator::squareName(move.square)),
                    own};
    }
    if (own.size() > 1)
        return {tr("The idea was to make the same few tiles finish %n line(s) of yours.", nullptr,
                   own.size()),
                own};
    if (best->after.end == LineEnd::AtCentre)
        return {tr("The idea was to lead the %1 line to the centre the long way round, where it "
                   "scores double: %2.")
                    .arg(name, points),
                own};
    if (puzzle.chapter() == Puzzle::Chapter::Loops)
        return {tr("The idea was to send the %1 line over the same tiles again and again, for %2.")
                    .arg(name, points),
                own};
    QStringList squares;
    for (const Gate gate :
         routeFrom(puzzle.stageAfter(moves).position.board(), departureOf(best->station))) {
        if (std::ranges::count(moves, squareOf(gate), &Move::square) > 0)
            squares << Narrator::squareName(squareOf(gate));
    }
    squares.removeDuplicates();
    return {tr("The idea was to lead the %1 line over %2 before it ends, for %3.")
                .arg(name, Narrator::listOf(squares), points),
            own};
}

QString PuzzleText::title(Puzzle::Chapter chapter)
{
    switch (chapter) {
    case Puzzle::Chapter::FirstSteps: return tr("First steps");
    case Puzzle::Chapter::Centre: return tr("The centre");
    case Puzzle::Chapter::Loops: return tr("Loops");
    case Puzzle::Chapter::TwoLines: return tr("Two lines, one tile");
    case Puzzle::Chapter::CuttingOff: return tr("Cutting off");
    case Puzzle::Chapter::Pile: return tr("Draw or keep");
    case Puzzle::Chapter::LastResort: return tr("The last resort");
    case Puzzle::Chapter::Network: return tr("Grand works");
    case Puzzle::Chapter::Terminus: break;
    }
    return tr("Terminus");
}

QString PuzzleText::idea(Puzzle::Chapter chapter)
{
    switch (chapter) {
    case Puzzle::Chapter::FirstSteps: return tr("Lead your yellow lines to a station.");
    case Puzzle::Chapter::Centre: return tr("A line that ends at the centre scores double.");
    case Puzzle::Chapter::Loops: return tr("A tile counts each time that the train crosses it.");
    case Puzzle::Chapter::TwoLines: return tr("One tile can carry two of your lines.");
    case Puzzle::Chapter::CuttingOff: return tr("End a blue line before it grows.");
    case Puzzle::Chapter::Pile: return tr("A draw also changes who gets the next tiles.");
    case Puzzle::Chapter::LastResort:
        return tr("A tile that fits nowhere else may make a short line.");
    case Puzzle::Chapter::Network: return tr("Make the tiles work for three lines or more.");
    case Puzzle::Chapter::Terminus: break;
    }
    return tr("Think several turns ahead.");
}

QString PuzzleText::task(const Puzzle &puzzle)
{
    const QString target = Narrator::points(puzzle.target());
    return puzzle.isEndgame() ? tr("Win by %1 against perfect defence.").arg(target)
                              : tr("Lay all your tiles, in any order, and score %1.").arg(target);
}

int PuzzleText::numberOf(const Puzzle &puzzle)
{
    const auto first = std::ranges::find(Collection::puzzles(), puzzle.chapter(), &Puzzle::chapter);
    return static_cast<int>(std::ranges::find(Collection::puzzles(), puzzle.id(), &Puzzle::id)
                            - first)
           + 1;
}

QString PuzzleText::caption(const Puzzle &puzzle)
{
    return tr("Puzzle %1 of %2")
        .arg(numberOf(puzzle))
        .arg(std::ranges::count(Collection::puzzles(), puzzle.chapter(), &Puzzle::chapter));
}

} // namespace metro
