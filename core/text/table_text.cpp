#include "core/text/table_text.h"

#include <QStringList>

namespace metro {

TableText::TableText(const Players &players)
    : m_players(players)
    , m_narrator(players)
    , m_you(lonePersonIn(players))
{
}

bool TableText::isYou(Seat seat) const
{
    return seat == m_you || isCrewOfOne(m_players);
}

QString TableText::heading(const Position &position) const
{
    return !position.isOver() && isYou(position.turn()) ? tr("Your turn")
                                                        : m_narrator.headline(position);
}

std::vector<LineChange> TableText::mainChanges(const Position &before, const Move &move)
{
    std::vector<LineChange> changes = lineChanges(before, move);
    const auto isRunning = [](const LineChange &change) { return !change.after.isFinished(); };
    const auto sizeOf = [&](const LineChange &change) {
        return isRunning(change) ? change.after.length - change.before.length
                                 : change.after.points();
    };
    std::ranges::stable_sort(changes, std::greater(), sizeOf);
    if (!changes.empty())
        changes.erase(std::remove_if(changes.begin() + 1, changes.end(), isRunning), changes.end());
    return changes;
}

QString TableText::clause(const LineChange &change) const
{
    const bool isYours = change.owner == m_you;
    const int points = change.after.points();
    QString text;
    if (!change.after.isFinished()) {
        text = isYours ? tr("your %1 line grows to %n", nullptr, change.after.length)
                       : tr("%2’s %1 line grows to %n", nullptr, change.after.length);
    } else if (change.after.end == LineEnd::AtCentre) {
        text = isYours ? tr("your %1 line reaches the centre for %n point(s)", nullptr, points)
                       : tr("%2’s %1 line reaches the centre for %n point(s)", nullptr, points);
    } else {
        text = isYours ? tr("your %1 line ends with %n point(s)", nullptr, points)
                       : tr("%2’s %1 line ends with %n point(s)", nullptr, points);
    }
    const QString station = Narrator::stationName(change.station);
    return isYours ? text.arg(station) : text.arg(station, m_narrator.name(change.owner));
}

QString TableText::deed(const Position &before, const Move &move) const
{
    const QString name = m_narrator.name(before.turn());
    const QString square = Narrator::squareName(move.square);
    if (isYou(before.turn()) && move.isDraw)
        return tr("You draw a tile");
    if (isYou(before.turn()))
        return (before.hasDrawn() ? tr("You draw, and lay the tile on %1")
                                  : tr("You lay a tile on %1"))
            .arg(square);
    if (move.isDraw)
        return tr("%1 draws a tile").arg(name);
    return (before.hasDrawn() ? tr("%1 draws, and lays the tile on %2")
                              : tr("%1 lays a tile on %2"))
        .arg(name, square);
}

QString TableText::turn(const Position &before, const Move &move) const
{
    const QString done = deed(before, move);
    QStringList clauses;
    for (const LineChange &change : mainChanges(before, move))
        clauses << clause(change);
    if (const int others = static_cast<int>(clauses.size()) - 1; others > 1)
        clauses = {clauses.first(), tr("and %n other line(s) end(s)", nullptr, others)};
    return (clauses.isEmpty() ? done : tr("%1: %2").arg(done, clauses.join(QStringLiteral(", "))))
           + u'.';
}

QString TableText::lineName(const LineChange &change, Seat mover) const
{
    const QString station = Narrator::stationName(change.station);
    if (change.owner == mover && !m_players[mover].computer)
        return tr("Your %1 line").arg(station);
    const std::optional<Team> team = m_players[change.owner].team;
    const bool isPartner = team && team == m_players[mover].team && change.owner != mover;
    return (isPartner ? tr("%2’s %1 line (your team)") : tr("%2’s %1 line"))
        .arg(station, m_narrator.name(change.owner));
}

QString TableText::outcome(const LineChange &change)
{
    if (change.after.end == LineEnd::AtCentre)
        return tr("reaches the centre: %n point(s)", nullptr, change.after.points());
    if (change.after.isFinished())
        return tr("ends: %n point(s)", nullptr, change.after.points());
    return tr("grows from %1 to %2 and waits at %3")
        .arg(QString::number(change.before.length), QString::number(change.after.length),
             Narrator::squareName(change.waitsAt));
}

QString TableText::shortOutcome(const LineChange &change)
{
    if (change.after.isFinished())
        return tr("ends: %n point(s)", nullptr, change.after.points());
    return QStringLiteral("%1 → %2 · %3")
        .arg(change.before.length)
        .arg(change.after.length)
        .arg(Narrator::squareName(change.waitsAt));
}

QString TableText::firstNoteForChild(FirstNote note, Colour colour)
{
    switch (note) {
    case FirstNote::OwnLines:
        return tr("Click a dot next to your colour: %1.")
            .arg(Narrator::colourName(colour).toLower());
    case FirstNote::LongLines: return tr("Make your lines long!");
    case FirstNote::Centre: return tr("The middle gives double points!");
    case FirstNote::Ending: break;
    }
    return tr("The most points win!");
}

QString TableText::firstNote(FirstNote note, Colour colour)
{
    switch (note) {
    case FirstNote::OwnLines:
        return tr("Your colour is %1. Each station in that colour starts one of your lines. Lay "
                  "your tile in front of one of your trains.")
            .arg(Narrator::colourName(colour).toLower());
    case FirstNote::LongLines:
        return tr("Long lines win. When a line reaches any station, it ends and scores 1 point for "
                  "each tile that it crosses.");
    case FirstNote::Centre:
        return tr("A line that ends at the central station, by the tower, scores double.");
    case FirstNote::Ending: break;
    }
    return tr("The game ends when every line has ended, at the latest with the last tile. Whoever "
              "has the most points wins.");
}

} // namespace metro
