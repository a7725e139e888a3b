#include "core/text/highlights.h"

namespace metro {

Highlights::Highlights(const Players &players, std::vector<Position> history)
    : m_narrator(players)
    , m_history(std::move(history))
{
}

QStringList Highlights::sentences() const
{
    QStringList all{longestLine(), comeback(), richestTile(), centre(), margin()};
    all.removeAll(QString());
    return all.mid(0, 3);
}

QString Highlights::longestLine() const
{
    const Station station = metro::longestLine(end());
    return tr("Longest line: %1 (%2), with %n passage(s).", nullptr,
              end().board().line(station).length)
        .arg(Narrator::stationName(station), m_narrator.name(end().owner(station)));
}

QString Highlights::comeback() const
{
    constexpr int worthTelling = 10;
    const Seat winner = end().winners().first();
    const auto lowest = std::ranges::min_element(
        m_history, {}, [winner](const Position &position) { return position.leadOf(winner); });
    const int behind = -lowest->leadOf(winner);
    // What an opening or a head start left them with is not of their own making.
    if (behind < worthTelling || lowest == m_history.begin())
        return {};
    return tr("%1 was %n point(s) behind after tile %2.", nullptr, behind)
        .arg(m_narrator.side(winner), QString::number(lowest->tilesLaid()));
}

QString Highlights::richestTile() const
{
    int most = 0;
    QString sentence;
    for (std::size_t index = 1; index < m_history.size(); ++index) {
        const Position &before = m_history[index - 1];
        const Position &after = m_history[index];
        const Seat mover = before.turn();
        const Team team = before.seating().teamOf(mover);
        const int points = after.teamScore(team) - before.teamScore(team);
        const bool isTheLongestLine =
            (before.runningLines() - after.runningLines()).contains(metro::longestLine(end()));
        if (points > most) {
            most = points;
            const Square square = (after.board().occupied() - before.board().occupied()).first();
            sentence = isTheLongestLine
                           ? QString()
                           : tr("%1 scored %n point(s) with a single tile, on %2.", nullptr, points)
                                 .arg(m_narrator.name(mover), Narrator::squareName(square));
        }
    }
    return sentence;
}

QString Highlights::centre() const
{
    std::array<int, maxPlayers> counts{};
    for (const Station station : allStations) {
        if (end().owner(station) != nobody && end().board().line(station).end == LineEnd::AtCentre)
            ++counts[end().owner(station)];
    }
    const auto most = static_cast<Seat>(std::ranges::max_element(counts) - counts.begin());
    if (counts[most] < 2)
        return {};
    return tr("%1 had %n line(s) reach the central station.", nullptr, counts[most])
        .arg(m_narrator.name(most));
}

QString Highlights::margin() const
{
    const int lead = end().leadOf(end().winners().first());
    return lead == 0 ? tr("Not one point lay between the best.")
                     : tr("The game was won by %n point(s).", nullptr, lead);
}

} // namespace metro
