#include "core/progress/exercise.h"

#include "core/rules/route.h"

namespace metro {

namespace {

bool crossesTwice(const Position &position, const Move &move, Station station)
{
    Board board = position.board();
    board.lay(move.square, move.laidTile());
    const Route route = routeFrom(board, departureOf(station));
    return std::count_if(route.begin(), route.end(),
                         [&](Gate gate) { return squareOf(gate) == move.square; })
           > 1;
}

} // namespace

Exercise::Goal Exercise::cureFor(Fault::Kind habit)
{
    switch (habit) {
    case Fault::Kind::CashesInEarly: return Goal::Wait;
    case Fault::Kind::DrawsTooOften: return Goal::KeepGoodTile;
    case Fault::Kind::DrawsTooRarely: return Goal::DrawPoorTile;
    case Fault::Kind::HelpsRivals:
    case Fault::Kind::LeavesRivalsAlone: return Goal::Spoil;
    case Fault::Kind::HarmsOwnLines:
    case Fault::Kind::ForgetsOwnLines: break;
    }
    return Goal::LeaveRim;
}

bool Exercise::accepts(const Position &position, const Move &move) const
{
    if (m_goal == Goal::Draw)
        return move.isDraw || position.hasDrawn();
    const std::vector<LineChange> changes = lineChanges(position, move);
    return std::any_of(changes.begin(), changes.end(), [&](const LineChange &change) {
        const bool isOwn = change.owner == position.turn();
        switch (m_goal) {
        case Goal::ExtendLine: return isOwn;
        case Goal::FinishLine: return isOwn && change.after.isFinished();
        case Goal::CrossTwice: return isOwn && crossesTwice(position, move, change.station);
        case Goal::ReachCentre: return isOwn && change.after.end == LineEnd::AtCentre;
        case Goal::EndRivalLine: return !isOwn && change.after.isFinished();
        default: return false;
        }
    });
}

bool Exercise::isMetBy(Refusal refusal) const
{
    return m_goal == Goal::TryShortLine && refusal == Refusal::ShortLine;
}

} // namespace metro
