#include "core/progress/lesson.h"

#include "core/rules/route.h"
#include "core/storage/files.h"
#include "core/storage/json_text.h"
#include "core/storage/save_format.h"

#include <QDir>

using namespace Qt::StringLiterals;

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

std::vector<Lesson> Lesson::of(Course course)
{
    const QStringList goals =
        u"extendLine finishLine crossTwice reachCentre endRivalLine draw tryShortLine "
        u"wait leaveRim spoil drawPoorTile keepGoodTile skipCentre takeCentre countTiles"_s.split(
            u' ');
    std::vector<Lesson> lessons;
    const QFileInfoList files = QDir(u":/lessons"_s).entryInfoList(QDir::Files, QDir::Name);
    for (const QFileInfo &file : files) {
        const JsonField root(JsonText::parse(Files::read(file.filePath())));
        const auto goal = static_cast<Goal>(root["goal"].toChoice(goals));
        if (courseOf(goal) == course)
            lessons.push_back({SaveFormat::readGame(root), goal});
    }
    return lessons;
}

Lesson::Goal Lesson::cureFor(Habit::Kind habit)
{
    switch (habit) {
    case Habit::Kind::CashesInEarly: return Goal::Wait;
    case Habit::Kind::DrawsTooOften: return Goal::KeepGoodTile;
    case Habit::Kind::DrawsTooRarely: return Goal::DrawPoorTile;
    case Habit::Kind::HelpsRivals:
    case Habit::Kind::LeavesRivalsAlone: return Goal::Spoil;
    case Habit::Kind::ForgetsOwnLines: break;
    }
    return Goal::LeaveRim;
}

bool Lesson::accepts(const Position &position, const Move &move) const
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

bool Lesson::isMetBy(Refusal refusal) const
{
    return m_goal == Goal::TryShortLine && refusal == Refusal::ShortLine;
}

Lesson::Texts Lesson::texts() const
{
    switch (m_goal) {
    case Goal::ExtendLine:
        return {tr("Lay a tile"),
                tr("You play yellow: the round stations are yours. Lay your tile on a dotted "
                   "square next to one of them."),
                tr("That tile would not touch a yellow line. Choose a square where a yellow train "
                   "is waiting."),
                tr("Your line is under way. A tile always goes along the edge or beside another "
                   "tile.")};
    case Goal::FinishLine:
        return {tr("Finish a line"),
                tr("A line scores when it reaches any station. Lead your longest yellow line back "
                   "to the edge."),
                tr("No yellow line would end there. Follow your longest line to its open end."),
                tr("Six tiles, six points: one each time that the train crosses a tile. Long lines "
                   "win the game.")};
    case Goal::CrossTwice:
        return {tr("Cross a tile twice"),
                tr("Every passage counts, even over the same tile. Find the square where a yellow "
                   "line would cross your tile twice."),
                tr("No yellow line would cross that tile twice. Point at the end of a line to see "
                   "where it would go."),
                tr("One tile, two passages. Loops are how lines grow long.")};
    case Goal::ReachCentre:
        return {
            tr("Reach the centre"),
            tr("A line that ends at the central station scores double. Your longest line is about "
               "to be stopped at the edge: take it to the centre."),
            tr("No yellow line would reach the centre. Follow your longest line to its open end."),
            tr("Double points! But the line is over, so let a short or safe line grow first.")};
    case Goal::EndRivalLine:
        return {tr("Cut a rival short"),
                tr("You may build on anybody’s line. Send a blue line to a station while it is "
                   "still short."),
                tr("Every blue line would keep running. Look for one whose end is near the edge."),
                tr("Blue gets a few points now, in place of many later, and that train is gone.")};
    case Goal::Draw:
        return {tr("Gamble on a draw"),
                tr("Your tile would end your long line at a plain station. Draw another: you keep "
                   "yours, but must lay the new one."),
                tr("Keep that tile for later. Press “Draw a tile” first."),
                tr("Draw when your tile does little for you. The new one can be worse, and you "
                   "must lay it.")};
    case Goal::TryShortLine: break;
    default: return strategyTexts();
    }
    return {tr("No short lines"),
            tr("Some squares along the edge have no dot. Try to lay your tile on one of them."),
            tr("That square is allowed. Try an empty square on the edge that has no dot."),
            tr("Refused! A line across a single tile would finish a rival too cheaply. It is "
               "allowed only when the tile fits nowhere else. You are ready to play.")};
}

} // namespace metro
