#include "core/text/job_text.h"

#include "core/text/advice_text.h"
#include "core/text/rating_text.h"
#include "core/text/table_text.h"

namespace metro {

namespace {

struct JobStory {
    const char *title;
    const char *words;
    const char *thanks;
};

// clang-format off
constexpr std::array<JobStory, stopCount> jobStories{{
    {QT_TRANSLATE_NOOP("JobText", "The paper round"),
     QT_TRANSLATE_NOOP("JobText", "I sell my papers on the train. The longer the ride, the more I sell!"),
     QT_TRANSLATE_NOOP("JobText", "Sold out! I had to shout myself hoarse.")},
    {QT_TRANSLATE_NOOP("JobText", "The school outing"),
     QT_TRANSLATE_NOOP("JobText", "My class is going on an outing. Can our train pass all the flags?"),
     QT_TRANSLATE_NOOP("JobText", "The whole class waved at the flags. Thank you!")},
    {QT_TRANSLATE_NOOP("JobText", "Bread for all Paris"),
     QT_TRANSLATE_NOOP("JobText", "Three shops are waiting for my bread. Send a train to each!"),
     QT_TRANSLATE_NOOP("JobText", "All Paris has its bread, and still warm!")},
    {QT_TRANSLATE_NOOP("JobText", "All roads to the fair"),
     QT_TRANSLATE_NOOP("JobText", "Crowds are coming to the Exhibition. Bring them right to the Tower!"),
     QT_TRANSLATE_NOOP("JobText", "What a crowd at the Tower! I have sold every bouquet.")},
    {QT_TRANSLATE_NOOP("JobText", "The great race"),
     QT_TRANSLATE_NOOP("JobText", "I have bet that I can outlast any train. Build one line that will tire me out!"),
     QT_TRANSLATE_NOOP("JobText", "My legs have given up. The bet is yours!")},
    {QT_TRANSLATE_NOOP("JobText", "Clean shirts"),
     QT_TRANSLATE_NOOP("JobText", "Each basket has its own address. Mind you don’t mix them up!"),
     QT_TRANSLATE_NOOP("JobText", "Clean shirts at the right doors. Neat work!")},
    {QT_TRANSLATE_NOOP("JobText", "Hats across town"),
     QT_TRANSLATE_NOOP("JobText", "My neighbours all have my hats. Send them to the other sides of town!"),
     QT_TRANSLATE_NOOP("JobText", "My hats have been seen all over town!")},
    {QT_TRANSLATE_NOOP("JobText", "Tickets, please"),
     QT_TRANSLATE_NOOP("JobText", "On a short ride I have no time to punch the tickets. Leave no line short!"),
     QT_TRANSLATE_NOOP("JobText", "Clip, clip! I had time for the tickets.")},
    {QT_TRANSLATE_NOOP("JobText", "The regulars"),
     QT_TRANSLATE_NOOP("JobText", "My regulars ride three lines. They pay double at my café under the Tower!"),
     QT_TRANSLATE_NOOP("JobText", "The terrace is full. Your chocolate is on the house.")},
    {QT_TRANSLATE_NOOP("JobText", "Ten views of Paris"),
     QT_TRANSLATE_NOOP("JobText", "I shall paint from the carriage window. One ride must show me all my views."),
     QT_TRANSLATE_NOOP("JobText", "Such views! I have run out of blue.")},
    {QT_TRANSLATE_NOOP("JobText", "There and back"),
     QT_TRANSLATE_NOOP("JobText", "I leave my motor car at the station. So bring me back to where I got on!"),
     QT_TRANSLATE_NOOP("JobText", "And there stands my motor car. Toot toot!")},
    {QT_TRANSLATE_NOOP("JobText", "No favourites"),
     QT_TRANSLATE_NOOP("JobText", "The inspector looks only at the worst of my three lines. None may lag behind."),
     QT_TRANSLATE_NOOP("JobText", "The inspector found nothing to write down.")},
    {QT_TRANSLATE_NOOP("JobText", "Lucky seven"),
     QT_TRANSLATE_NOOP("JobText", "The cards say seven. Six is too few, my dear, and eight is too many."),
     QT_TRANSLATE_NOOP("JobText", "Seven, and seven again. I knew that you would.")},
    {QT_TRANSLATE_NOOP("JobText", "Time for a lecture"),
     QT_TRANSLATE_NOOP("JobText", "My lecture needs a very long ride. Give up some lines, so that others have the track."),
     QT_TRANSLATE_NOOP("JobText", "I even had time for questions. Most elegant!")},
    {QT_TRANSLATE_NOOP("JobText", "The opening ball"),
     QT_TRANSLATE_NOOP("JobText", "Six guests, six houses, and not one of them will change trains. See to it."),
     QT_TRANSLATE_NOOP("JobText", "My guests have arrived uncrumpled. You must come too.")},
    {QT_TRANSLATE_NOOP("JobText", "The nineteenth of July"),
     QT_TRANSLATE_NOOP("JobText", "Tomorrow we open, and over half the network is unbuilt. Make it our masterpiece."),
     QT_TRANSLATE_NOOP("JobText", "The metro is open, and Paris will never be the same.")},
}};
// clang-format on

Board boardAfter(const Position &position, const Move &move)
{
    Board board = position.board();
    if (!move.isDraw)
        board.lay(move.square, move.laidTile());
    return board;
}

} // namespace

QString JobText::works()
{
    return tr("The Works");
}

QString JobText::kindName(JobGoal::Kind kind)
{
    switch (kind) {
    case JobGoal::Kind::Total: return tr("The most points");
    case JobGoal::Kind::Centre: return tr("To the centre");
    case JobGoal::Kind::Longest: return tr("The longest line");
    case JobGoal::Kind::Named: return tr("Favourite lines");
    case JobGoal::Kind::Sights: return tr("Past the flags");
    case JobGoal::Kind::Join: return tr("From station to station");
    case JobGoal::Kind::OtherSide: return tr("Across town");
    case JobGoal::Kind::Long: return tr("No short lines");
    case JobGoal::Kind::RoundTrip: return tr("Round trips");
    case JobGoal::Kind::Shortest: return tr("The weakest line");
    case JobGoal::Kind::Exact: break;
    }
    return tr("Just the right length");
}

Level JobText::patronOf(int number)
{
    return stopAt(number > 0 ? number : stopCount);
}

QString JobText::freshTitle()
{
    return tr("Fresh boards");
}

QString JobText::freshStory()
{
    return tr("Paris is never finished. Choose a goal, and I shall find you a building site.");
}

QString JobText::title() const
{
    return m_job.number > 0
               ? tr("%1. %2").arg(QString::number(m_job.number),
                                  tr(jobStories.at(m_job.number - 1).title))
               : tr("%1, board %2").arg(kindName(m_job.goal.kind), m_job.boardNumber());
}

QString JobText::story() const
{
    return m_job.number > 0 ? tr(jobStories.at(m_job.number - 1).words) : freshStory();
}

QString JobText::thanks(int stars) const
{
    if (stars == 0)
        return tr("Not quite enough yet, but now you know the ground. Shall we try again?");
    const QString words = m_job.number > 0 ? tr(jobStories.at(m_job.number - 1).thanks)
                                           : tr("That will do nicely. Thank you!");
    return stars < std::ssize(m_job.stars) ? words + u' ' + tr("And you could do even better.")
                                           : words;
}

QString JobText::lineNames() const
{
    QStringList names;
    for (const Station station : m_job.goal.lines)
        names << Narrator::stationName(station);
    return Narrator::listOf(names);
}

QString JobText::task() const
{
    const JobGoal &goal = m_job.goal;
    switch (goal.kind) {
    case JobGoal::Kind::Total:
        return tr("Make all lines long. Each passage is a point, and the centre doubles them.");
    case JobGoal::Kind::Centre: return tr("Lead lines into the central station.");
    case JobGoal::Kind::Longest: return tr("Make one line as long as you can. Any line will do.");
    case JobGoal::Kind::Named:
        return tr("Make the %1 line(s) long. Each passage is a point, and the centre doubles them.",
                  nullptr, static_cast<int>(goal.lines.size()))
            .arg(lineNames());
    case JobGoal::Kind::Sights:
        return tr("Lead the %1 line over the squares with a flag.").arg(lineNames());
    case JobGoal::Kind::Join: return tr("Lead each coloured line to the flag of its colour.");
    case JobGoal::Kind::OtherSide:
        return tr("End lines at a station on another side of the board than their own.");
    case JobGoal::Kind::Long:
        return tr("Give as many lines as you can at least %1.")
            .arg(Narrator::passages(goal.length));
    case JobGoal::Kind::RoundTrip: return tr("Bring lines back to the station where they began.");
    case JobGoal::Kind::Shortest:
        return tr("Make the %1 lines long. Only the shortest of them counts.").arg(lineNames());
    case JobGoal::Kind::Exact: break;
    }
    return tr("End lines after exactly %1.").arg(Narrator::passages(goal.length));
}

QString JobText::taskOn(const Board &start) const
{
    int points = 0;
    for (const Station station : allStations)
        points += start.line(station).points();
    // Those lines are not drawn, so the sum would not add up without this.
    return m_job.goal.kind == JobGoal::Kind::Total && points > 0
               ? task() + u' '
                     + tr("The lines that ended before the job bring %1.")
                           .arg(Narrator::points(points))
               : task();
}

QString JobText::whatAPassageIs() const
{
    const JobGoal &goal = m_job.goal;
    const bool countsPassages =
        goal.hasLength() || (!goal.countsLines() && goal.kind != JobGoal::Kind::Sights);
    return countsPassages ? tr("A passage is one ride across a tile.") + u' ' : QString();
}

QString JobText::amount(int value) const
{
    const JobGoal &goal = m_job.goal;
    if (goal.countsLines())
        return tr("%n line(s)", nullptr, value);
    if (goal.kind == JobGoal::Kind::Sights)
        return tr("%n flag(s)", nullptr, value);
    return goal.kind == JobGoal::Kind::Total || goal.kind == JobGoal::Kind::Named
               ? Narrator::points(value)
               : Narrator::passages(value);
}

QString JobText::starValues() const
{
    return tr("One star for %1, two for %2, and three for %3.")
        .arg(amount(m_job.stars[0]), amount(m_job.stars[1]), amount(m_job.stars[2]));
}

QString JobText::standing(const Position &position) const
{
    const int value = m_job.goal.valueOn(position.board());
    const int stars = starsFor(value, m_job.stars);
    if (position.isOver())
        return tr("Result: %1, %2.").arg(amount(value), RatingText::stars(stars));
    if (stars == std::ssize(m_job.stars))
        return tr("So far: %1. That is three stars!").arg(amount(value));
    if (m_job.goal.mostInReach(position.board()) < m_job.stars[stars])
        return tr("So far: %1. The next star is out of reach.").arg(amount(value));
    return tr("So far: %1. The next star is at %2.")
        .arg(amount(value), QString::number(m_job.stars[stars]));
}

QString JobText::namedLine(int index) const
{
    const JobGoal &goal = m_job.goal;
    const QString name = Narrator::stationName(goal.lines[index]);
    return goal.destinations.empty()
               ? name
               : tr("%1 to %2").arg(name, Narrator::stationName(goal.destinations[index]));
}

std::pair<QString, QString> JobText::colourKey() const
{
    return {tr("Still running"),
            m_job.goal.kind == JobGoal::Kind::Longest ? tr("The longest") : tr("Counts")};
}

std::vector<LineChange> JobText::changesBy(const Position &position, const Move &move) const
{
    std::vector<LineChange> changes = lineChanges(position, move);
    const StationSet open = m_job.goal.openLines(position.board());
    std::erase_if(changes,
                  [open](const LineChange &change) { return !open.contains(change.station); });
    if (!m_job.goal.countsLines())
        return changes;
    // Other track can take the one arrival that a line was to end at.
    const Board &board = position.board();
    for (const Station line : open - m_job.goal.openLines(boardAfter(position, move))) {
        if (std::ranges::count(changes, line, &LineChange::station) == 0)
            changes.push_back({line, position.owner(line), board.line(line), board.line(line),
                               squareOf(board.endOf(departureOf(line)))});
    }
    return changes;
}

QString JobText::outcome(const Position &position, const Move &move, const LineChange &change) const
{
    const JobGoal &goal = m_job.goal;
    const Board after = boardAfter(position, move);
    const bool isDecided = !goal.openLines(after).contains(change.station);
    if (goal.hasLength() && isDecided && goal.valueOfLine(after, change.station) == 0)
        return tr("has %1, and does not count").arg(Narrator::passages(change.after.length));
    if (goal.countsLines() && isDecided)
        return goal.valueOfLine(after, change.station) > 0 ? tr("counts!")
                                                           : tr("can no longer count");
    if (change.after.isFinished() && goal.kind != JobGoal::Kind::Total
        && goal.kind != JobGoal::Kind::Named)
        return tr("ends after %1").arg(Narrator::passages(change.after.length));
    return TableText::outcome(change);
}

QString JobText::gain(const Position &position, const Move &move) const
{
    const int value = m_job.goal.valueOn(boardAfter(position, move));
    return value == m_job.goal.valueOn(position.board()) ? QString()
                                                         : tr("That makes %1.").arg(amount(value));
}

QString JobText::warning(const Position &position, const Move &move) const
{
    const auto starsInReach = [this](const Board &board) {
        return starsFor(m_job.goal.mostInReach(board), m_job.stars);
    };
    const Board after = boardAfter(position, move);
    const int stars = starsInReach(after);
    const int value = m_job.goal.valueOn(after);
    if (m_job.goal.kind == JobGoal::Kind::Longest && value < m_job.stars.back()) {
        for (const LineChange &change : changesBy(position, move)) {
            if (change.after.isFinished() && change.after.length == value)
                return tr("That ends your longest line.");
        }
    }
    if (stars == starsInReach(position.board()) || after.freeSquares().empty())
        return {};
    return stars == 0 ? tr("After that, no star is within reach.")
                      : tr("After that, you can earn only %n star(s).", nullptr, stars);
}

QString JobText::turn(const Players &seated, const Position &before, const Move &move) const
{
    return (TableText(seated).deed(before, move) + QStringLiteral(". ") + gain(before, move))
        .trimmed();
}

QString JobText::hint(const Position &position, const Move &move) const
{
    QString reason = gain(position, move);
    if (move.isDraw)
        reason = tr("A tile from the pile is likely to do more for the job.");
    else if (reason.isEmpty())
        reason = tr("That leaves the best chances for later.");
    return AdviceText::instruction(move) + u' ' + reason;
}

} // namespace metro
