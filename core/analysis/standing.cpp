#include "core/analysis/standing.h"

#include "core/engine/appraisal.h"
#include "core/engine/computer.h"
#include "core/engine/ladder.h"
#include "core/rules/game_state.h"

#include <numeric>

namespace metro {

namespace {

constexpr int turnsImagined = 24;
constexpr int placementsTriedForTile = 4;
/// From this Elo on a player gets all that a good tile offers, and weaker ones get a share.
constexpr int eloOfFullUse = 2000;
/// How much of a gain at first sight shows in the final lead, by regression.
constexpr int realisedPercent = 80;

/// Follows a duel, and knows which tiles nobody has looked at yet. Each is equally likely to be the
/// next, so anything that depends on it can be set against its true mean.
class LuckMeter
{
public:
    LuckMeter(const Position &start, Seat person, Level opponent, std::uint64_t seed)
        : m_pool(start.unlaidTiles())
        , m_person(person)
        , m_opponent(opponent)
        , m_use(std::clamp(eloOf(opponent), 0, eloOfFullUse))
        , m_random(seed)
    {
    }

    /// Takes in the turn that begins at @p state, and that @p placement ends.
    void addTurn(const GameState &state, std::optional<Tile> drawn, const Move &placement)
    {
        const SeatView &view = state.moverView();
        const Seat seat = view.position.turn();
        Hand fresh = view.hand;
        for (const Tile tile : m_seen[seat])
            fresh.remove(tile);

        const bool isImitated = !searches(m_opponent);
        const Worth surplus =
            isImitated ? Appraisal(view).gain(placement) - usualGain(view, fresh.size()) : 0;
        Worth tiles = 0;
        const auto reveal = [&](Tile tile, bool mayBeKept) {
            if (seat == m_person || !isImitated)
                tiles += tileLuck(view, tile, mayBeKept) * m_use / eloOfFullUse;
            --m_pool[tile.design()];
        };
        for (const Tile tile : fresh)
            reveal(tile, view.position.canDraw());
        if (drawn)
            reveal(*drawn, false);

        m_luck += seat == m_person ? tiles : -tiles - surplus;
        m_merit += seat == m_person ? surplus - tiles : 0;
        m_seen[seat] = view.hand;
        if (!drawn)
            m_seen[seat].remove(placement.tile);
    }

    /// Two estimates of the lead without luck are blended: @p lead less what chance was seen to
    /// give, and the merit of the person's moves. The second is steadier, but blind to foresight,
    /// so it counts for less the stronger the opponent.
    Worth luckIn(Worth lead) const
    {
        const int meritPercent = 60 * (eloOfFullUse - m_use) / eloOfFullUse;
        const Worth byResult = lead - m_luck * realisedPercent / 100;
        const Worth byMerit = m_merit * realisedPercent / 100;
        return lead - (byMerit * meritPercent + byResult * (100 - meritPercent)) / 100;
    }

private:
    /// What the opponent would gain here on average, over @p freshCount new tiles and its whims.
    Worth usualGain(const SeatView &real, int freshCount)
    {
        const Appraisal appraisal(real);
        const int count = std::accumulate(m_pool.begin(), m_pool.end(), 0);
        Deck tiles{};
        shuffleInto(tiles, m_pool, m_random);
        Worth sum = 0;
        for (int turn = 0; turn < turnsImagined; ++turn) {
            SeatView view{real.position, m_seen[real.position.turn()], {}};
            for (int slot = 0; slot < freshCount; ++slot)
                view.hand.add(tiles[(turn + slot) % count]);
            Move move = chooseMove(view, m_opponent, m_random.next());
            if (move.isDraw) {
                view.position.play(move);
                view.drawn = tiles[(turn + freshCount) % count];
                move = chooseMove(view, m_opponent, m_random.next());
            }
            sum += appraisal.gain(move);
        }
        return sum / turnsImagined;
    }

    /// What @p tile offers beyond the mean of the pool. A poor one does no harm if it may be kept.
    Worth tileLuck(SeatView view, Tile tile, bool mayBeKept) const
    {
        const Appraisal appraisal(view);
        std::array<Worth, designCount> offers{};
        for (int design = 0; design < designCount; ++design) {
            view.hand = Hand(Tile(design));
            if (m_pool[design] > 0)
                offers[design] = appraisal.shortlist(placementsTriedForTile).moves[0].worth;
        }
        const auto mean = [&] {
            const int tiles = std::max(1, std::accumulate(m_pool.begin(), m_pool.end(), 0));
            return std::inner_product(offers.begin(), offers.end(), m_pool.begin(), 0) / tiles;
        };
        if (mayBeKept) {
            const Worth byDrawing = mean();
            for (Worth &offer : offers)
                offer = std::max(offer, byDrawing);
        }
        return offers[tile.design()] - mean();
    }

    TileCounts m_pool;
    std::array<Hand, minPlayers> m_seen{};
    Seat m_person;
    Level m_opponent;
    int m_use;
    Random m_random;
    Worth m_luck = 0;
    /// What the person's moves gained beyond those that the opponent would have made in their
    /// place.
    Worth m_merit = 0;
};

LuckMeter meterOf(GameState state, std::span<const Move> moves, Seat seat, Level opponent)
{
    // A seed of its own for each game, or the errors of all would lean the same way.
    std::uint64_t seed = 0;
    for (const Move &move : moves)
        seed = Random(seed + move.tile.design(), move.square).next();
    LuckMeter meter(state.position(), seat, opponent, seed);
    GameState turnStart = state;
    for (const Move &move : moves) {
        const std::optional<Tile> drawn = state.moverView().drawn;
        state.play(move);
        if (!move.isDraw) {
            meter.addTurn(turnStart, drawn, move);
            turnStart = state;
        }
    }
    return meter;
}

} // namespace

Standing standingOf(const GameState &start, std::span<const Move> moves, Seat seat, Level opponent)
{
    GameState state = start;
    std::size_t played = 0;
    while (played < moves.size() && !state.position().isOver())
        state.play(moves[played++]);

    const Position &position = state.position();
    const SeatWorths scores = expectedScores(position);
    const int headStart =
        position.seating().headStartOf(seat) - position.seating().headStartOf(1 - seat);
    const Worth lead = scores[seat] - scores[1 - seat] - headStart * onePoint;
    const auto inPoints = [](Worth worth) { return static_cast<double>(worth) / onePoint; };
    if (!position.isOver())
        return {inPoints(lead), std::nullopt, tileCount - position.tilesLaid()};
    return {inPoints(lead),
            inPoints(meterOf(start, moves.first(played), seat, opponent).luckIn(lead)), 0};
}

} // namespace metro
