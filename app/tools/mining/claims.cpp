#include "app/tools/mining/mined_game.h"
#include "app/tools/mining/tasks.h"
#include "core/analysis/judge.h"
#include "core/engine/match.h"

#include <iomanip>
#include <map>
#include <ostream>

namespace metro::mining {

namespace {

constexpr int gamesPerClaim = 2000;
constexpr int gamesForCentre = 300;

using Fancy = std::function<bool(const Position &, const LineChange &)>;

/// The placement that looks best by the line network, among those that @p allows, if any.
std::optional<Move> bestAllowed(const SeatView &view,
                                const std::function<bool(const Move &)> &allows)
{
    const Appraisal appraisal(view);
    std::optional<RatedMove> best;
    view.forEachPlacement([&](const Move &move) {
        if (!allows(move))
            return;
        if (const Worth gain = appraisal.gain(move); !best || gain > best->worth)
            best = {move, gain};
    });
    return best ? std::optional(best->move) : std::nullopt;
}

bool wantsToDraw(const SeatView &view)
{
    return view.position.canDraw() && Appraisal(view).handAdvantage() < 0;
}

Move soundPlacement(const SeatView &view, Random & /*random*/)
{
    return *bestAllowed(view, [](const Move &) { return true; });
}

/// The player whom each fault is measured against.
Move soundMove(const SeatView &view, Random &random)
{
    return wantsToDraw(view) ? Move::draw() : soundPlacement(view, random);
}

bool doesTo(const Position &position, const Move &move, const Fancy &fancy)
{
    return std::ranges::any_of(lineChanges(position, move),
                               [&](const LineChange &change) { return fancy(position, change); });
}

MoveChooser whoAlways(const Fancy &fancy)
{
    return [fancy](const SeatView &view, Random &random) {
        const auto does = [&](const Move &move) { return doesTo(view.position, move, fancy); };
        return bestAllowed(view, does).value_or(soundMove(view, random));
    };
}

MoveChooser whoAvoids(const Fancy &fancy)
{
    return [fancy](const SeatView &view, Random &random) {
        const auto avoids = [&](const Move &move) { return !doesTo(view.position, move, fancy); };
        return wantsToDraw(view) ? Move::draw()
                                 : bestAllowed(view, avoids).value_or(soundMove(view, random));
    };
}

bool endsOwnLine(const Position &position, const LineChange &change)
{
    return change.owner == position.turn() && change.after.isFinished();
}

bool endsRivalsLine(const Position &position, const LineChange &change)
{
    return change.owner != position.turn() && change.after.isFinished();
}

bool takesCentre(const Position &position, const LineChange &change)
{
    return endsOwnLine(position, change) && change.after.end == LineEnd::AtCentre;
}

Move drawingAlways(const SeatView &view, Random &random)
{
    return view.position.canDraw() ? Move::draw() : soundPlacement(view, random);
}

/// Plays the last tiles by the review's search, which then tries each tile that is left.
Move countingAtTheEnd(const SeatView &view, Random &random)
{
    constexpr int lastTiles = 6;
    const Move sound = soundMove(view, random);
    return view.position.tilesLaid() < tileCount - lastTiles
               ? sound
               : judgeMove(view, sound).ranking.front().move;
}

void measureMatch(std::ostream &out, const char *name, const MoveChooser &strategy,
                  std::uint64_t seed)
{
    const std::vector<EntrantResult> results =
        playMatch({{strategy, soundMove}, {}, gamesPerClaim, seed, coreCount()});
    out << name << ": wins " << 100 * results[0].winRate.mean << " ± "
        << 100 * results[0].winRate.margin << "%, mean lead "
        << results[0].score.mean - results[1].score.mean << std::endl;
}

/// What lines go on to score beyond their length, by where they wait halfway through a game.
void measureRim(std::ostream &out, std::uint64_t seed)
{
    std::array<double, 2> gained{};
    std::array<int, 2> lines{};
    Random random(seed);
    for (int count = 0; count < gamesPerClaim; ++count) {
        const MinedGame game(random.below(1'000'000'000));
        const Position midway = game.stateAt(tileCount / 2).position();
        const Board end = game.stateAt(tileCount).position().board();
        for (const Station station : midway.runningLines()) {
            const int length = midway.board().line(station).length;
            if (length == 0)
                continue;
            const Square head = squareOf(midway.board().endOf(departureOf(station)));
            const int place = outerRing.contains(head) ? 0 : 1;
            gained[place] += end.line(station).points() - length;
            ++lines[place];
        }
    }
    out << "A line on the rim gains " << gained[0] / lines[0] << " more points (" << lines[0]
        << " lines), and one inside " << gained[1] / lines[1] << " (" << lines[1] << ")\n";
}

std::string kindOfChance(const Position &position, const Move &move, const LineChange &change)
{
    constexpr int longLine = 10;
    std::string kind = position.tilesLaid() < 2 * tileCount / 3 ? "Before tile 40" : "From tile 40";
    kind += change.after.length < longLine ? ", under 10 passages" : ", 10 or more";
    return kind + (outerRing.contains(move.square) ? ", from the rim" : ", from inside");
}

/// How often the review accepts a move to the centre.
void measureCentre(std::ostream &out, std::uint64_t seed)
{
    std::map<std::string, std::vector<bool>> verdicts;
    Random random(seed);
    for (int count = 0; count < gamesForCentre; ++count) {
        const MinedGame game(random.below(1'000'000'000));
        for (int laid = 0; laid < tileCount; ++laid) {
            const SeatView view = game.stateAt(laid).moverView();
            view.forEachPlacement([&](const Move &move) {
                for (const LineChange &change : lineChanges(view.position, move)) {
                    if (takesCentre(view.position, change)) {
                        verdicts[kindOfChance(view.position, move, change)].push_back(
                            gradeOf(judgeMove(view, move).loss) <= Grade::Good);
                    }
                }
            });
        }
    }
    for (const auto &[kind, areGood] : verdicts) {
        out << kind << ": the centre is a good move " << std::ranges::count(areGood, true)
            << " times of " << areGood.size() << '\n';
    }
}

} // namespace

void measureClaims(std::ostream &out, std::uint64_t seed)
{
    out << std::fixed << std::setprecision(1);
    measureMatch(out, "Finishes an own line whenever it can", whoAlways(endsOwnLine), seed);
    measureMatch(out, "Avoids ending the rival's lines", whoAvoids(endsRivalsLine), seed);
    measureMatch(out, "Never draws", soundPlacement, seed);
    measureMatch(out, "Always draws", drawingAlways, seed);
    measureMatch(out, "Counts the last six tiles", countingAtTheEnd, seed);
    measureRim(out, seed);
    measureCentre(out, seed);
}

} // namespace metro::mining
