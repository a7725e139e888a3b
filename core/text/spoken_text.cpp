#include "core/text/spoken_text.h"

using namespace Qt::StringLiterals;

namespace metro {

QString SpokenText::tracks(Tile tile)
{
    const QStringList sides{tr("top"), tr("right"), tr("bottom"), tr("left")};
    QStringList parts;
    for (Side side = 0; side < sideCount; ++side)
        parts << tr("%1 to %2").arg(sides[side], sides[tile.exit(side)]);
    return parts.join(u", ");
}

QString SpokenText::tileInHand(const Hand &hand, int slot, int turns)
{
    const QString text = tracks(hand[slot].rotated(turns));
    if (hand.size() == 1)
        return tr("Your tile: %1.").arg(text);
    return tr("Tile %1 of %2: %3.")
        .arg(QString::number(slot + 1), QString::number(hand.size()), text);
}

QString SpokenText::faceDown()
{
    return tr("Space turns your hand face up.");
}

QString SpokenText::faceUp()
{
    return tr("Face up.");
}

QString SpokenText::howToHearTheHand()
{
    return tr("The I key reads your hand aloud.");
}

QString SpokenText::noTile()
{
    return tr("There is no tile to show now.");
}

QString SpokenText::lastResort()
{
    return tr("As a last resort, it may make a short line.");
}

QString SpokenText::noLegalSquare()
{
    return tr("Turned this way, it fits nowhere.");
}

QString SpokenText::hint(const QString &advice)
{
    return tr("Hint: %1 Enter plays it.").arg(advice);
}

QString SpokenText::pile(const Position &position)
{
    return tr("The pile has %n tile(s).", nullptr, position.pileSize());
}

QString SpokenText::tilesLaid(const Position &position)
{
    return position.tilesLaid() == 0
               ? tr("The board is empty.")
               : tr("The board has %n tile(s).", nullptr, position.tilesLaid());
}

QString SpokenText::changedScores(const Position &before, const Position &after) const
{
    QStringList parts;
    for (Seat seat = 0; seat < after.playerCount() && !m_job; ++seat) {
        if (after.score(seat) != before.score(seat))
            parts << tr("%1 now has %n point(s).", nullptr, after.score(seat))
                         .arg(m_narrator.name(seat));
    }
    if (const QString teams = m_narrator.teamScores(after); !parts.isEmpty() && !teams.isEmpty())
        parts << teams;
    return parts.join(u' ');
}

QString SpokenText::lineName(const Position &position, Station station) const
{
    const Seat owner = position.owner(station);
    QString place = Narrator::stationName(station);
    if (m_job)
        return place;
    const QString name = owner == m_you ? tr("Your %1").arg(place)
                         : m_you != nobody && position.seating().areAllies(owner, m_you)
                             ? tr("Partner %2’s %1").arg(place, m_narrator.name(owner))
                             : tr("%2’s %1").arg(place, m_narrator.name(owner));
    const QString colour = Narrator::colourName(position.seating().colourOf(owner)).toLower();
    return m_namesColours ? name + QStringLiteral(", ") + colour : name;
}

QString SpokenText::finishedLine(const Position &position, const LineChange &change) const
{
    const int points = change.after.points();
    return (change.after.end == LineEnd::AtCentre
                ? tr("%1 reaches the centre, %n point(s).", nullptr, points)
                : tr("%1 ends, %n point(s).", nullptr, points))
        .arg(lineName(position, change.station));
}

QString SpokenText::runningLine(const Position &position, Station station) const
{
    return tr("%1, length %2.")
        .arg(lineName(position, station), QString::number(position.board().line(station).length));
}

QString SpokenText::square(const Position &position, Square square) const
{
    if (centralSquares.contains(square))
        return m_narrator.square(position, square);
    const Board &board = position.board();
    const bool hasTile = board.occupied().contains(square);
    QStringList sentences{
        (hasTile ? tr("%1, tile.") : tr("%1, empty.")).arg(Narrator::squareName(square))};
    for (Side side = 0; side < sideCount; ++side) {
        const Gate gate = gateOf(square, side);
        const Station line =
            hasTile ? stationAt(routeThrough(board, gate).front()) : board.lineWaitingAt(gate);
        if (position.runningLines().contains(line))
            sentences << runningLine(position, line);
    }
    sentences.removeDuplicates();
    return sentences.join(u' ');
}

QString SpokenText::effectsOnJob(const JobText &text, const Position &position, const Move &move)
{
    QStringList sentences;
    for (const LineChange &change : text.changesBy(position, move))
        sentences << Narrator::stationName(change.station) + u' '
                         + text.outcome(position, move, change) + u'.';
    if (sentences.isEmpty())
        sentences << tr("No line of the job changes.");
    sentences << text.gain(position, move) << text.warning(position, move);
    sentences.removeAll(QString());
    return sentences.join(u' ').replace(u"!."_s, u"!"_s);
}

QString SpokenText::placement(const Position &position, const Move &move) const
{
    const QString place = Narrator::squareName(move.square);
    if (const std::optional<Refusal> refusal = position.refusal(move)) {
        return (refusal == Refusal::ShortLine ? tr("%1, not allowed: a short line.")
                                              : tr("%1, not allowed: it touches no tile."))
            .arg(place);
    }
    if (m_job)
        return place + u". "_s + effectsOnJob(JobText(*m_job), position, move);
    std::vector<LineChange> changes = lineChanges(position, move);
    std::ranges::stable_sort(changes, std::greater(), &LineChange::gain);
    QStringList sentences{changes.empty() ? tr("%1, changes no line.").arg(place) : place + u'.'};
    for (const LineChange &change : changes) {
        if (change.after.isFinished()) {
            sentences << finishedLine(position, change);
            continue;
        }
        QString sentence = tr("%1, %2 to %3, waits at %4.");
        if (outerRing.contains(change.waitsAt))
            sentence = tr("%1, %2 to %3, waits at %4, on the edge.");
        else if (besideCentre.contains(change.waitsAt))
            sentence = tr("%1, %2 to %3, waits at %4, by the centre.");
        sentences << sentence.arg(
            lineName(position, change.station), QString::number(change.before.length),
            QString::number(change.after.length), Narrator::squareName(change.waitsAt));
    }
    return sentences.join(u' ');
}

QString SpokenText::move(const Position &before, const Move &move) const
{
    if (m_job)
        return JobText(*m_job).turn(m_players, before, move);
    const QString name = m_narrator.name(before.turn());
    const QString place = Narrator::squareName(move.square);
    // The mover has just heard what their tile would do.
    if (before.turn() == m_you)
        return move.isDraw ? tr("You draw.") : tr("Laid on %1.").arg(place);
    if (move.isDraw)
        return tr("%1 draws.").arg(name);
    QStringList sentences{tr("%1 lays on %2.").arg(name, place)};
    for (const LineChange &change : lineChanges(before, move)) {
        sentences << (change.after.isFinished() ? finishedLine(before, change)
                                                : tr("%1 grows to %2.")
                                                      .arg(lineName(before, change.station),
                                                           QString::number(change.after.length)));
    }
    return sentences.join(u' ');
}

QString SpokenText::flagAt(Square square) const
{
    if (!m_job)
        return {};
    QStringList flags;
    if (m_job->goal.sights.contains(square))
        flags << tr("A flag stands here.");
    for (std::size_t index = 0; index < m_job->goal.destinations.size(); ++index) {
        if (squareOf(departureOf(m_job->goal.destinations[index])) == square)
            flags << tr("The flag for the %1 line is beside it.")
                         .arg(Narrator::stationName(m_job->goal.lines[index]));
    }
    return flags.join(u' ');
}

QString SpokenText::standing(const Position &position) const
{
    return m_job ? JobText(*m_job).standing(position) : m_narrator.scores(position);
}

QString SpokenText::noRunningLine()
{
    return tr("No such line is running.");
}

QString SpokenText::changesNothing()
{
    return tr("This tile changes no line anywhere. N finds a legal square.");
}

QString SpokenText::howToPlay()
{
    return tr("G finds squares, and Enter lays your tile. F2 lists all keys.");
}

QString SpokenText::noTurning()
{
    return tr("Tiles cannot be turned in this game.");
}

QString SpokenText::askAgain()
{
    return tr("Press Enter again to lay your tile.");
}

QString SpokenText::tilesLeft(Tile tile, int copies)
{
    return tr("%n tile(s): %1.", nullptr, copies).arg(tracks(tile));
}

QString SpokenText::tilesLeft(int count)
{
    return tr("%n tile(s) in the pile and in hidden hands.", nullptr, count);
}

} // namespace metro
