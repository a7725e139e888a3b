#include "core/text/narrator.h"

#include "core/game/plain_text.h"
#include "core/rules/goal.h"
#include "core/text/characters.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace metro {

QString Narrator::nameOf(const Player &player, Seat seat)
{
    QString name = printable(player.name).trimmed();
    if (!name.isEmpty())
        return name;
    if (player.computer && stopNumber(*player.computer) > 0)
        return Characters::name(*player.computer);
    return (player.computer ? tr("Computer %1") : tr("Player %1"))
        .arg(player.placeInCrew.value_or(seat) + 1);
}

QString Narrator::levelName(Level level)
{
    switch (level) {
    case Level::Beginner: return tr("Beginner");
    case Level::Casual: return tr("Casual");
    case Level::Skilled: return tr("Skilled");
    case Level::Expert: return tr("Expert");
    case Level::Master: return tr("Master");
    default: return tr("Level %1").arg(stopNumber(level));
    }
}

QString Narrator::computerName(Level level)
{
    return stopNumber(level) > 0 ? tr("Computer, level %1").arg(stopNumber(level))
                                 : tr("Computer: %1").arg(levelName(level));
}

QString Narrator::name(Seat seat) const
{
    const Player &player = m_players[seat];
    // Somebody who plays alone keeps one name, whoever starts.
    if (seat == lonePersonIn(m_players))
        return nameOf(player, 0);
    const auto isDouble = [&](const Player &other) {
        return other.computer && nameOf(other, seat) == nameOf(player, seat);
    };
    // The same character may sit in several seats.
    const bool needsNumber = player.name.isEmpty() && player.computer
                             && stopNumber(*player.computer) > 0
                             && std::ranges::count_if(m_players, isDouble) > 1;
    return needsNumber ? nameOf(player, seat) + u' ' + QString::number(seat + 1)
                       : nameOf(player, seat);
}

QString Narrator::squareName(Square square)
{
    return QChar(u'A' + columnOf(square)) + QString::number(rowOf(square) + 1);
}

QString Narrator::stationName(Station station)
{
    static const QStringList names =
        u"Villette Chapelle Barbès Pigalle Clichy Villiers Wagram Ternes "
        u"Maillot Étoile Dauphine Muette Passy Auteuil Javel Balard "
        u"Vaugirard Plaisance Alésia Denfert Glacière Italie Tolbiac Ivry "
        u"Bercy Daumesnil Picpus Nation Charonne Gambetta Belleville Lilas"_s.split(u' ');
    return names[station - 1];
}

QString Narrator::points(int count)
{
    return tr("%n point(s)", nullptr, count);
}

QString Narrator::passages(int count)
{
    return tr("%n passage(s)", nullptr, count);
}

QString Narrator::variants(const Rules &rules)
{
    QStringList parts;
    if (rules.shortLines == ShortLines::DrawnTile)
        parts << tr("French rules");
    if (rules.shortLines == ShortLines::Allowed)
        parts << tr("Dutch rules");
    if (rules.rotation)
        parts << tr("Tiles may be turned");
    if (rules.handSize > 1)
        parts << tr("%n tile(s) in hand", nullptr, rules.handSize);
    return parts.isEmpty() ? tr("Standard rules") : parts.join(u" · "_s);
}

QString Narrator::variantsOf(const Setup &setup)
{
    if (!setup.crew.empty())
        return tr("All in one team (house rule)");
    if (!setup.hasOpening)
        return variants(setup.rules);
    const QString shortGame = tr("Short game (house rule)");
    return setup.rules == Rules() ? shortGame : shortGame + u" · "_s + variants(setup.rules);
}

QString Narrator::teamName(Team team)
{
    return tr("Team %1").arg(teamLetter(team));
}

QString Narrator::teamLetter(Team team)
{
    return QChar(u'A' + team);
}

QString Narrator::teamsNote()
{
    return tr("In teams (house rule)");
}

QString Narrator::colourName(Colour colour)
{
    switch (colour) {
    case Colour::Yellow: return tr("Yellow");
    case Colour::Blue: return tr("Blue");
    case Colour::Orange: return tr("Orange");
    case Colour::Green: return tr("Green");
    case Colour::Purple: return tr("Purple");
    case Colour::Black: break;
    }
    return tr("Black");
}

QString Narrator::headStart(int points)
{
    return tr("head start %1").arg(points);
}

QString Narrator::side(Seat seat) const
{
    return m_players[seat].team ? teamName(*m_players[seat].team) : name(seat);
}

bool Narrator::arePartners(Seat one, Seat other) const
{
    return one != other && m_players[one].team && m_players[one].team == m_players[other].team;
}

QString Narrator::ownerSeenBy(Seat owner, Seat mover) const
{
    return arePartners(owner, mover) ? tr("%1, same team").arg(name(owner)) : name(owner);
}

QString Narrator::headStarts() const
{
    QStringList parts;
    for (Seat seat = 0; seat < std::ssize(m_players); ++seat) {
        if (const int given = m_players[seat].headStart; given > 0)
            parts << name(seat) + u" +"_s + QString::number(given);
    }
    return parts.isEmpty() ? QString() : tr("Head start: %1").arg(parts.join(u", "_s));
}

QString Narrator::teamScores(const Position &position) const
{
    QStringList parts;
    for (Team team = 0; m_players.front().team && team < position.seating().teamCount(); ++team) {
        parts << tr("%1 have %n point(s) together.", nullptr, position.teamScore(team))
                     .arg(names(position.seating().membersOf(team)));
    }
    return parts.join(u' ');
}

QString Narrator::names(SeatSet seats) const
{
    QStringList list;
    for (const Seat seat : seats)
        list << name(seat);
    return listOf(list);
}

QString Narrator::listOf(QStringList list)
{
    // Not QLocale::createSeparatedList(), which would substitute inside a name such as "%2".
    const QString last = list.takeLast();
    return list.isEmpty() ? last : tr("%1 and %2").arg(list.join(u", "_s), last);
}

QString Narrator::everybody() const
{
    return names(SeatSet((1U << m_players.size()) - 1));
}

QString Narrator::headline(const Position &position, Seat resigned) const
{
    if (resigned != nobody)
        return tr("%1 has resigned").arg(name(resigned));
    if (position.isOver() && position.seating().isCrew())
        return tr("The job is done");
    const SeatSet winners = position.winners();
    if (winners.empty())
        return tr("%1’s turn").arg(name(position.turn()));
    if (winners.size() == 1)
        return tr("%1 wins!").arg(names(winners));
    const Seating &seating = position.seating();
    const bool isOneTeam = winners == seating.membersOf(seating.teamOf(winners.first()));
    return (isOneTeam ? tr("%1 win!") : tr("%1 share the win!")).arg(names(winners));
}

QString Narrator::scores(const Position &position) const
{
    QStringList parts;
    for (Seat seat = 0; seat < position.playerCount(); ++seat)
        parts << tr("%1 has %n point(s).", nullptr, position.score(seat)).arg(name(seat));
    return (parts.join(u' ') + u' ' + teamScores(position)).trimmed();
}

QString Narrator::shortMove(const Position &before, const Move &move) const
{
    if (move.isDraw)
        return tr("%1 draws a tile").arg(name(before.turn()));
    QString text =
        (before.hasDrawn() ? tr("%1 lays a drawn tile on %2") : tr("%1 lays a tile on %2"))
            .arg(name(before.turn()), squareName(move.square));
    Position after = before;
    after.play(move);
    for (Seat seat = 0; seat < before.playerCount(); ++seat) {
        if (const int gain = after.score(seat) - before.score(seat); gain > 0)
            text += u" · "_s + tr("+%1 for %2").arg(QString::number(gain), name(seat));
    }
    return text;
}

QString Narrator::finishedLine(Station station, const QString &owner, const Line &line)
{
    const QString sentence =
        line.end == LineEnd::AtCentre
            ? tr("The %1 line reaches the central station: %2 × 2 = %3 for %4.")
            : tr("The %1 line reaches a station: %2, so %3 for %4.");
    return sentence.arg(stationName(station), passages(line.length), points(line.points()), owner);
}

QString Narrator::effects(const Position &position, const Move &move) const
{
    QStringList sentences;
    Position after = position;
    after.play(move);
    for (const LineChange &change : lineChanges(position, move)) {
        if (position.seating().isCrew()) {
            sentences << ownerlessLine(after.board(), change.station);
            continue;
        }
        const QString owner = ownerSeenBy(change.owner, position.turn());
        sentences << (change.after.isFinished() ? finishedLine(change.station, owner, change.after)
                                                : tr("The %1 line (%2) grows to %n passage(s).",
                                                     nullptr, change.after.length)
                                                      .arg(stationName(change.station), owner));
    }
    return sentences.isEmpty() ? tr("Here the tile touches nobody’s line.") : sentences.join(u' ');
}

QString Narrator::ownerlessLine(const Board &board, Station station)
{
    const Line line = board.line(station);
    if (line.end == LineEnd::AtCentre)
        return tr("The %1 line reaches the central station after %2.")
            .arg(stationName(station), passages(line.length));
    if (line.isFinished())
        return tr("The %1 line arrives at %2 after %3.")
            .arg(stationName(station), stationName(arrivalOf(board, station)),
                 passages(line.length));
    return tr("The %1 line has %2 so far and goes on at %3.")
        .arg(stationName(station), passages(line.length),
             squareName(squareOf(board.endOf(departureOf(station)))));
}

QString Narrator::line(const Position &position, Station station) const
{
    if (position.seating().isCrew())
        return ownerlessLine(position.board(), station);
    const Line line = position.board().line(station);
    const Seat owner = position.owner(station);
    if (owner == nobody)
        return tr("%1, station %2, belongs to nobody and scores nothing.")
            .arg(stationName(station), QString::number(station));
    if (line.isFinished())
        return finishedLine(station, name(owner), line);
    const Square head = squareOf(position.board().endOf(departureOf(station)));
    return tr("The %1 line (no. %4, %2) has %n passage(s) so far and goes on at %3.", nullptr,
              line.length)
        .arg(stationName(station), name(owner), squareName(head), QString::number(station));
}

QString Narrator::track(const Position &position, Gate gate) const
{
    const Route route = routeThrough(position.board(), gate);
    if (const Station station = stationAt(route.front()); station != noStation)
        return line(position, station);
    return tr("No train has reached this track of %n passage(s).", nullptr,
              static_cast<int>(route.size()));
}

QString Narrator::square(const Position &position, Square square) const
{
    if (centralSquares.contains(square))
        return tr("%1, central station.").arg(squareName(square));
    const Board &board = position.board();
    const bool hasTile = board.occupied().contains(square);
    QStringList sentences{(hasTile ? tr("%1, tile.") : tr("%1, empty.")).arg(squareName(square))};
    const QStringList sides{tr("top"), tr("right"), tr("bottom"), tr("left")};
    for (Side side = 0; side < sideCount; ++side) {
        const Gate gate = gateOf(square, side);
        if (hasTile) {
            sentences << tr("Track from the %1 to the %2.")
                             .arg(sides[side], sides[board.tileAt(square).exit(side)])
                      << track(position, gate);
        } else if (position.owner(board.lineWaitingAt(gate)) != nobody) {
            sentences << line(position, board.lineWaitingAt(gate));
        }
    }
    return sentences.join(u' ');
}

} // namespace metro
