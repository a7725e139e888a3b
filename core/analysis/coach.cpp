#include "core/analysis/coach.h"

#include "core/analysis/judge.h"

namespace metro {

namespace {

constexpr int repliesTried = 8;
/// A reply that gains less than this from the move doesn't exploit it.
constexpr Worth leastThreat = 2 * onePoint;

RatedMove bestReply(const Position &position, Tile tile)
{
    const SeatView view{position, Hand(tile), {}};
    return Appraisal(view).shortlist(repliesTried).moves[0];
}

} // namespace

StationSet Warning::lines() const
{
    StationSet named;
    if (harm)
        named.insert(harm->line.station);
    if (threat)
        named.insert(threat->effect.line.station);
    return named;
}

std::optional<Threat> threatAfter(const Position &before, const Move &move, const Move &better)
{
    Position after = before;
    after.play(move);
    if (move.isDraw || after.isOver())
        return std::nullopt;
    // If the better move is a draw, its tile is unknown, so the comparison is with the unchanged
    // board.
    Position instead = before;
    if (!better.isDraw)
        instead.play(better);

    std::optional<Threat> threat;
    Worth worst = leastThreat;
    for (int design = 0; design < designCount; ++design) {
        if (after.unlaidTiles()[design] == 0)
            continue;
        const RatedMove reply = bestReply(after, Tile(design));
        const std::vector<Reason> effects = effectsOf(after, reply.move);
        const auto effect = std::ranges::find(effects, true, &Reason::helps);
        if (reply.worth < worst || effect == effects.end())
            continue;
        Worth anyway = 0;
        if (better.isDraw) {
            // The same reply, had the costly tile not been there.
            const SeatView view{before, {}, {}};
            const bool wasOpen = !before.refusal(reply.move);
            anyway = wasOpen ? -Appraisal(view).gain(reply.move) : 0;
        } else if (!instead.isOver()) {
            anyway = bestReply(instead, Tile(design)).worth;
        }
        const Worth opened = reply.worth - std::max(anyway, 0);
        if (opened >= worst) {
            worst = opened;
            threat = Threat{after.turn(), reply.move, *effect};
        }
    }
    return threat;
}

std::optional<Warning> warningAbout(const SeatView &view, const Move &move)
{
    const Judgement judgement = judgeMove(view, move);
    const Move better = judgement.ranking.front().move;
    if (gradeOf(judgement.loss) < Grade::Mistake)
        return std::nullopt;
    const std::vector<Reason> effects = effectsOf(view.position, move);
    const auto harm = std::ranges::find(effects, false, &Reason::helps);
    // One reason is enough, and the move's own harm is the easier one to see.
    const std::optional<Threat> threat = threatAfter(view.position, move, better);
    if (harm != effects.end() && (!threat || 2 * onePoint * harm->change() >= judgement.loss))
        return Warning{judgement.loss, *harm, {}, better};
    return Warning{judgement.loss, {}, threat, better};
}

} // namespace metro
