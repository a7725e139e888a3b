#include "app/command.h"
#include "core/game/plain_text.h"
#include "core/text/job_text.h"
#include "core/text/narrator.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

QJsonArray linesJson(const Position &position)
{
    constexpr std::array ends{"open"_L1, "station"_L1, "centre"_L1};
    QJsonArray lines;
    for (const Station station : allStations) {
        if (position.owner(station) == nobody)
            continue;
        const Line line = position.board().line(station);
        lines.append(QJsonObject{{u"station"_s, station},
                                 {u"owner"_s, position.owner(station)},
                                 {u"length"_s, line.length},
                                 {u"end"_s, ends[static_cast<int>(line.end)]},
                                 {u"points"_s, line.points()}});
    }
    return lines;
}

QJsonObject positionJson(const SavedGame &game)
{
    constexpr std::array statuses{"playing"_L1, "decided"_L1, "finished"_L1};
    const SeatView view = game.stateAtCursor().moverView();
    const Position &position = view.position;
    QJsonArray scores;
    for (Seat seat = 0; seat < position.playerCount(); ++seat)
        scores.append(position.score(seat));
    QJsonArray winners;
    for (const Seat seat : position.winners())
        winners.append(seat);
    QJsonArray legal;
    for (const Move &move : view.legalMoves())
        legal.append(SaveFormat::toJson(move));
    QJsonObject answer{
        {u"status"_s, statuses[static_cast<int>(position.status())]},
        {u"turn"_s, position.status() == Status::Finished ? QJsonValue() : position.turn()},
        {u"pile"_s, position.pileSize()},
        {u"scores"_s, scores},
        {u"winners"_s, winners},
        {u"lines"_s, linesJson(position)},
        {u"legal"_s, legal}};
    QJsonArray teams;
    for (Team team = 0; team < position.seating().teamCount(); ++team)
        teams.append(position.teamScore(team));
    if (const std::optional<Job> &job = game.job)
        answer.insert(u"value", job->goal.valueOn(position.board()));
    else if (teams.size() < position.playerCount())
        answer.insert(u"teams", teams);
    return answer;
}

/// Each tile's code as it lies.
QString boardText(const Board &board)
{
    QString text = u" "_s;
    for (int column = 0; column < boardSize; ++column)
        text += u"    "_s + Narrator::squareName(column).front();
    for (Square square = 0; square < squareCount; ++square) {
        if (columnOf(square) == 0)
            text += u"\n%1 "_s.arg(rowOf(square) + 1);
        if (board.occupied().contains(square))
            text += u' ' + toQString(board.tileAt(square).code());
        else
            text += centralSquares.contains(square) ? u" ####"_s : u" ...."_s;
    }
    return text;
}

class ShowCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(ShowCommand)

public:
    QString name() const override { return u"show"_s; }
    QString synopsis() const override { return tr("FILE"); }
    QString summary() const override { return tr("Print the board, the scores and the lines."); }
    QList<QCommandLineOption> options() const override { return {jsonOption()}; }

    ExitStatus run(const QCommandLineParser &line) override
    {
        if (wantsJson(line))
            return answerInJson(fileOf(line), positionJson);

        const SavedGame game = load(fileOf(line));
        const Position position = game.stateAtCursor().position();
        const Narrator narrator(game.playersAt(position));
        print(narrator.headline(position));
        print(Narrator::variantsOf(game.setup) + u" · "_s
              + tr("%n tile(s) in the pile", nullptr, position.pileSize()));
        print(u'\n' + boardText(position.board()));
        if (const std::optional<Job> &job = game.job) {
            print(u'\n' + JobText(*job).task() + u' ' + JobText(*job).standing(position));
            for (const Station station : allStations)
                print(u"  "_s + narrator.line(position, station));
            return Done;
        }
        for (Seat seat = 0; seat < position.playerCount(); ++seat) {
            print(u'\n'
                  + tr("%1: %2").arg(narrator.name(seat), Narrator::points(position.score(seat))));
            for (const Station station : stationsOf(seat, position.playerCount()))
                print(u"  "_s + narrator.line(position, station));
        }
        return Done;
    }
};

} // namespace

std::unique_ptr<Command> showCommand()
{
    return std::make_unique<ShowCommand>();
}

} // namespace metro
