#include "core/rules/position.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace metro {

namespace {

/// For each design, the squares where it leads a departure straight to an arrival.
constexpr auto shortLineSquares = [] {
    std::array<SquareSet, designCount> squares{};
    for (int design = 0; design < designCount; ++design) {
        for (const Station station : allStations) {
            const Gate gate = departureOf(station);
            if (gateBeyond(squareOf(gate), Tile(design).exit(sideOf(gate))) == arrivalGate)
                squares[design].insert(squareOf(gate));
        }
    }
    return squares;
}();

} // namespace

Position::Position(const Seating &seating, const Rules &rules)
    : m_rules(rules)
    , m_seating(seating)
    , m_pileSize(tileCount - playerCount() * rules.handSize)
{
    for (const Seat seat : seating.seats()) {
        m_running |= stationsOf(seat, playerCount());
        m_scores[seat] = seating.headStartOf(seat);
    }
}

int Position::teamScore(Team team) const
{
    int sum = 0;
    for (const Seat seat : m_seating.membersOf(team))
        sum += score(seat);
    return sum;
}

int Position::leadOf(Seat seat) const
{
    const Team own = m_seating.teamOf(seat);
    int bestRival = 0;
    for (Team team = 0; team < m_seating.teamCount(); ++team)
        bestRival = std::max(bestRival, team == own ? 0 : teamScore(team));
    return teamScore(own) - bestRival;
}

int Position::place(Seat seat) const
{
    const int own = teamScore(m_seating.teamOf(seat));
    int place = 1;
    for (Team team = 0; team < m_seating.teamCount(); ++team)
        place += teamScore(team) > own ? 1 : 0;
    return place;
}

std::vector<Seat> Position::ranking() const
{
    std::vector<Seat> seats(playerCount());
    std::iota(seats.begin(), seats.end(), 0);
    std::stable_sort(seats.begin(), seats.end(),
                     [this](Seat a, Seat b) { return place(a) < place(b); });
    return seats;
}

SeatSet Position::winners() const
{
    SeatSet seats;
    for (Seat seat = 0; seat < playerCount() && isOver() && !m_seating.isCrew(); ++seat) {
        if (place(seat) == 1)
            seats.insert(seat);
    }
    return seats;
}

bool Position::forbidsShortLines() const
{
    return m_rules.shortLines == ShortLines::LastResort
           || (m_rules.shortLines == ShortLines::DrawnTile && !m_hasDrawn);
}

bool Position::needsLastResort(Tile tile) const
{
    for (int turns = 0; turns < m_rules.orientations(); ++turns) {
        if (!(m_board.touching() - shortLineSquares[tile.rotated(turns).design()]).empty())
            return false;
    }
    return forbidsShortLines();
}

SquareSet Position::legalSquares(Tile tile, int turns) const
{
    if (!forbidsShortLines())
        return m_board.touching();
    const SquareSet squares = m_board.touching() - shortLineSquares[tile.rotated(turns).design()];
    return squares.empty() && needsLastResort(tile) ? m_board.touching() : squares;
}

std::optional<Refusal> Position::refusal(const Move &move) const
{
    if (status() == Status::Finished)
        return Refusal::GameFinished;
    if (move.isDraw) {
        if (canDraw())
            return std::nullopt;
        return m_hasDrawn ? Refusal::AlreadyDrawn : Refusal::PileEmpty;
    }
    if (move.turns >= m_rules.orientations())
        return Refusal::RotationNotAllowed;
    if (move.square < 0 || move.square >= squareCount)
        return Refusal::OffBoard;
    if (centralSquares.contains(move.square))
        return Refusal::CentralStation;
    if (m_board.occupied().contains(move.square))
        return Refusal::Occupied;
    if (!m_board.touching().contains(move.square))
        return Refusal::NotTouching;
    if (!legalSquares(move.tile, move.turns).contains(move.square))
        return Refusal::ShortLine;
    return std::nullopt;
}

void Position::play(const Move &move)
{
    assert(!refusal(move));
    if (canDraw())
        --m_pileSize;
    m_hasDrawn = move.isDraw;
    if (move.isDraw)
        return;

    const StationSet finished = m_board.lay(move.square, move.laidTile()) & m_running;
    for (const Station station : finished)
        m_scores[owner(station)] += m_board.line(station).points();
    m_running = m_running - finished;
    --m_unlaid[move.tile.design()];
    ++m_tilesLaid;
    m_turn = nextTurn();
}

} // namespace metro
