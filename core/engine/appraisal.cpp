#include "core/engine/appraisal.h"

#include <limits>

namespace metro {

namespace {

constexpr Worth lowestWorth = std::numeric_limits<Worth>::min();
constexpr int maxPlacements = maxHandSize * sideCount * tileCount;

} // namespace

SeatWorths expectedScores(const Position &position)
{
    const LineNetwork &network = LineNetwork::trained();
    SeatWorths scores{};
    for (Seat seat = 0; seat < position.playerCount(); ++seat)
        scores[seat] = position.score(seat) * onePoint;
    const LineContext now = LineContext::now(position);
    for (const Station station : position.runningLines())
        scores[position.owner(station)] +=
            network.worth(featuresOf(position.board(), station, now));
    return scores;
}

SeatWorths byTeam(const SeatWorths &worths, const Seating &seating)
{
    SeatWorths sums{};
    for (const Seat seat : seating.seats())
        sums[seating.teamOf(seat)] += worths[seat];
    return sums;
}

Appraisal::Appraisal(const SeatView &view, const LineNetwork &network)
    : m_view(view)
    , m_position(view.position)
    , m_network(network)
    , m_next(LineContext::afterTurn(view.position))
{
    const Board &board = m_position.board();
    for (const Station station : m_position.runningLines()) {
        LineOutlook outlook = network.outlook(featuresOf(board, station, m_next));
        for (Worth &change : outlook.changeByBend)
            change *= shareOf(station);
        const Gate head = board.endOf(departureOf(station));
        m_worths[station] = outlook.worth;
        m_waiting[squareOf(head)].insert(station);
        for (int design = 0; design < designCount; ++design)
            m_glances[squareOf(head)][design] +=
                outlook.changeByBend[Tile(design).bend(sideOf(head))];
    }
}

int Appraisal::shareOf(Station station) const
{
    const bool isOurs =
        m_position.seating().areAllies(m_position.owner(station), m_position.turn());
    return isOurs ? rivalCount() : -1;
}

StationSet Appraisal::linesAround(Square square, const Board &after) const
{
    const Board &before = m_position.board();
    StationSet lines = m_waiting[square];
    for (Side side = 0; side < sideCount; ++side) {
        // The tile also affects lines that wait where this track comes from, whose way ahead
        // changes, and lines that wait at the square where a lengthened line now ends.
        const Gate first = before.startOf(gateOf(square, side));
        const bool isLine = stationAt(first) != noStation;
        const Gate other = isLine ? after.endOf(first) : gateBeyond(squareOf(first), sideOf(first));
        lines |= m_waiting[squareOf(other)];
    }
    return lines;
}

Worth Appraisal::gain(const Move &placement) const
{
    Board board = m_position.board();
    board.lay(placement.square, placement.laidTile());
    Worth sum = 0;
    for (const Station station : linesAround(placement.square, board))
        sum += shareOf(station) * (m_network.worth(board, station, m_next) - m_worths[station]);
    return sum / rivalCount();
}

Appraisal::Shortlist Appraisal::shortlist(int width) const
{
    // Plain numbers and no allocation: this runs for every move of every rollout.
    std::array<Worth, maxPlacements> glances;
    std::array<std::uint16_t, maxPlacements> packed;
    int count = 0;
    m_view.forEachPlacement([&](const Move &move) {
        glances[count] = glance(move);
        packed[count++] = static_cast<std::uint16_t>(move.packed());
    });

    Shortlist list;
    for (; list.size < std::min({width, count, widestShortlist}); ++list.size) {
        auto *top = std::max_element(glances.data(), glances.data() + count);
        *top = lowestWorth;
        const Move move = Move::unpacked(packed[top - glances.data()]);
        const Worth worth = gain(move);
        int place = list.size;
        for (; place > 0 && list.moves[place - 1].worth < worth; --place)
            list.moves[place] = list.moves[place - 1];
        list.moves[place] = {move, worth};
    }
    return list;
}

Worth Appraisal::bestGlance(Tile tile) const
{
    Worth best = lowestWorth;
    for (int turns = 0; turns < m_position.rules().orientations(); ++turns) {
        const int design = tile.rotated(turns).design();
        for (const Square square : m_position.legalSquares(tile, turns))
            best = std::max(best, m_glances[square][design]);
    }
    return best;
}

Worth Appraisal::handAdvantage() const
{
    const TileCounts unseen = m_view.unseen();
    Worth sum = 0;
    int count = 0;
    for (int design = 0; design < designCount; ++design) {
        if (unseen[design] > 0)
            sum += unseen[design] * bestGlance(Tile(design));
        count += unseen[design];
    }
    if (count == 0)
        return 0;
    Worth held = lowestWorth;
    for (const Tile tile : m_view.playable())
        held = std::max(held, bestGlance(tile));
    return (held - sum / count) / rivalCount();
}

Worth Appraisal::hastyDrawGain() const
{
    const TileCounts &unlaid = m_position.unlaidTiles();
    Worth sum = 0;
    int count = 0;
    for (int design = 0; design < designCount; ++design) {
        if (unlaid[design] == 0)
            continue;
        // The square and turns are packed below the worth, so that std::max() finds the best
        // placement without a branch.
        std::int64_t best = std::numeric_limits<std::int64_t>::min();
        for (int turns = 0; turns < m_position.rules().orientations(); ++turns) {
            const int laid = Tile(design).rotated(turns).design();
            for (const Square square : m_position.legalSquares(Tile(design), turns))
                best = std::max(best,
                                std::int64_t{m_glances[square][laid]} << 8 | square << 2 | turns);
        }
        sum += unlaid[design] * gain(Move::place(Tile(design), (best >> 2) & 63, best & 3));
        count += unlaid[design];
    }
    return sum / std::max(count, 1);
}

Move Appraisal::bestMove(int width) const
{
    if (m_position.canDraw() && handAdvantage() < 0)
        return Move::draw();
    return bestPlacement(width);
}

} // namespace metro
