#include "app/tools/mining/sieves.h"
#include "core/analysis/puzzle_solver.h"
#include "core/rules/route.h"

namespace metro::mining {

namespace {

/// A puzzle with more best final boards than this could be solved by luck.
constexpr std::size_t mostAnswers = 2;
/// The move that scores most at once must end at least this many points below the best.
constexpr int priceOfGreed = 3;

struct Answer {
    Position end;
    std::vector<Move> moves;
};

Position afterSoloMove(Position position, const Move &move)
{
    const Seat seat = position.turn();
    position.play(move);
    position.giveTurnTo(seat);
    return position;
}

int pointsAtOnce(const Position &position, const Move &move)
{
    return afterSoloMove(position, move).score(position.turn()) - position.score(position.turn());
}

/// Adds each best final board once, and gives up when there are too many.
void collectAnswers(const Answer &sofar, const std::vector<Tile> &tiles,
                    const std::vector<ProvenMove> &proven, std::vector<Answer> &answers)
{
    const auto isSame = [&](const Answer &other) {
        return std::ranges::is_permutation(other.moves, sofar.moves);
    };
    if (tiles.empty() && std::ranges::none_of(answers, isSame))
        answers.push_back(sofar);
    for (const auto &[move, result] : proven) {
        if (result < proven.front().result || answers.size() > mostAnswers)
            return;
        Answer next{afterSoloMove(sofar.end, move), sofar.moves};
        next.moves.push_back(move);
        std::vector<Tile> rest = tiles;
        rest.erase(std::ranges::find(rest, move.tile));
        collectAnswers(next, rest, solveBuild(next.end, rest), answers);
    }
}

/// How the lines that an answer finishes use its tiles.
struct Anatomy {
    Anatomy(const Position &start, const Answer &answer)
    {
        const SquareSet laid = answer.end.board().occupied() - start.board().occupied();
        const StationSet scored = (start.runningLines() - answer.end.runningLines())
                                  & stationsOf(start.turn(), minPlayers);
        for (const Station station : scored) {
            const Line line = answer.end.board().line(station);
            SquareSet crossed;
            int passages = 0;
            for (const Gate gate : routeFrom(answer.end.board(), departureOf(station))) {
                if (laid.contains(squareOf(gate))) {
                    crossed.insert(squareOf(gate));
                    ++passages;
                }
            }
            ++lines;
            shared |= used & crossed;
            used |= crossed;
            returns = std::max(returns, passages - crossed.size());
            leastPoints = std::min(leastPoints, line.points());
            if (line.end == LineEnd::AtCentre) {
                ledToCentre = std::max(ledToCentre, crossed.size());
                detour = line.length - start.board().line(station).length - passages;
            }
        }
    }

    int lines = 0;
    int leastPoints = 1000;
    SquareSet used;
    SquareSet shared;
    /// How often one line comes back to a new tile.
    int returns = 0;
    /// The new tiles in a line that ends at the centre.
    int ledToCentre = 0;
    /// The passages that such a line gains on the tiles that were there.
    int detour = 0;
};

/// Whether the answer scores with a short line, which it makes legal by first filling the tile's
/// other squares.
bool forcesLastResort(const Position &start, const Answer &answer, SquareSet scoring)
{
    return std::ranges::any_of(answer.moves, [&](const Move &move) {
        return scoring.contains(move.square) && start.refusal(move) == Refusal::ShortLine;
    });
}

bool showsIdea(const Position &start, const Answer &answer, Idea idea)
{
    const Anatomy anatomy(start, answer);
    const auto tiles = static_cast<int>(answer.moves.size());
    if (idea == Idea::LastResort)
        return forcesLastResort(start, answer, anatomy.used) && anatomy.used.size() >= tiles - 1;
    // Every tile must be part of a scoring line, since one that is merely dumped is a nuisance.
    if (anatomy.used.size() < tiles)
        return false;
    // Lines to the centre score double, so they would fill every chapter if they were allowed in
    // all.
    if (anatomy.ledToCentre > 0 && idea != Idea::Centre && idea != Idea::Network)
        return false;
    switch (idea) {
    case Idea::OneEach: return anatomy.lines == tiles && anatomy.shared.empty();
    case Idea::OneLine: return anatomy.lines == 1 && anatomy.returns == 0;
    // Without a detour over older tiles, the answer would be an obvious walk to the centre.
    case Idea::Centre:
        return anatomy.ledToCentre == tiles && anatomy.returns < 2 && anatomy.detour > 0;
    case Idea::Loops: return anatomy.lines == 1 && anatomy.returns >= tiles;
    case Idea::TwoLines:
        return anatomy.lines == 2 && !anatomy.shared.empty() && anatomy.leastPoints >= 5;
    default: return anatomy.lines >= 3 && anatomy.shared.size() >= 2;
    }
}

} // namespace

std::optional<Find> sieveBuild(const Position &start, const std::vector<Tile> &tiles, Idea idea)
{
    const std::vector<ProvenMove> proven = solveBuild(start, tiles);
    const int target = proven.front().result;
    // Among the placements that score most at once, the one that ends best.
    const ProvenMove obvious = *std::ranges::max_element(
        proven, {}, [&](const ProvenMove &one) { return pointsAtOnce(start, one.move); });
    const int lure = pointsAtOnce(start, obvious.move);
    const bool isForBeginners = idea <= Idea::OneLine;
    if (isForBeginners ? obvious.result < target || target < 5
                       : lure < 3 || obvious.result > target - priceOfGreed)
        return std::nullopt;

    std::vector<Answer> answers;
    collectAnswers({start, {}}, tiles, proven, answers);
    const auto shows = [&](const Answer &answer) { return showsIdea(start, answer, idea); };
    if (answers.size() > mostAnswers || !std::ranges::all_of(answers, shows))
        return std::nullopt;
    // The difficulty grows with the target and the tiles laid, because long lines are harder to
    // follow and a full board has more of them.
    return Find{target, answers.front().moves, target + start.tilesLaid()};
}

} // namespace metro::mining
