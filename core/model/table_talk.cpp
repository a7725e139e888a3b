#include "core/model/table_talk.h"

namespace metro {

TableTalk::TableTalk(const PublicTable &table, const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_table(table)
    , m_preferences(preferences)
{
    connect(&table, &PublicTable::loaded, this, [this] {
        m_hasRemarked = false;
        for (const Station station : allStations)
            m_hasRemarked =
                m_hasRemarked || m_table.position().board().line(station).points() >= bigScore;
    });
    connect(&table, &PublicTable::jumped, this, &TableTalk::greet);
    connect(&table, &PublicTable::movePlayed, this, &TableTalk::followMove);
    connect(&table, &PublicTable::playersChanged, this, &TableTalk::changed);
    connect(&preferences, &Preferences::changed, this, &TableTalk::changed);
    greet();
}

SeatSet TableTalk::speakers() const
{
    const Seating &seating = m_table.position().seating();
    SeatSet seats;
    if (m_table.people().empty())
        return seats;
    for (const Seat seat : seating.seats()) {
        const Player &player = m_table.players()[seat];
        if (player.computer && stopNumber(*player.computer) > 0 && player.person.isEmpty()
            && (seating.membersOf(seating.teamOf(seat)) & m_table.people()).empty())
            seats.insert(seat);
    }
    return seats;
}

std::optional<TableTalk::Remark> TableTalk::remark() const
{
    const SeatSet seats = speakers();
    if (seats.empty() || !m_preferences.isOn(settings::voices))
        return std::nullopt;
    if (!m_table.isOver())
        return m_remark && seats.contains(m_remark->speaker) ? m_remark : std::nullopt;
    const SeatSet winners = m_table.resigned() == nobody ? m_table.position().winners() : seats;
    // Where a person shares the win, it is theirs to be praised for.
    if ((winners & seats).empty() || !(winners & m_table.people()).empty())
        return (winners & m_table.people()).empty()
                   ? std::nullopt
                   : std::optional(Remark{seats.first(), Voices::Occasion::Losing});
    return Remark{(winners & seats).first(), Voices::Occasion::Winning};
}

void TableTalk::greet()
{
    m_remark.reset();
    if (m_table.moveCount() == 0 && !speakers().empty())
        m_remark = {speakers().first(), Voices::Occasion::Greeting};
    emit changed();
}

void TableTalk::followMove()
{
    // An earlier receiver of movePlayed() may already have put a new game on the table.
    if (m_table.cursor() == 0)
        return;
    const Position &before = m_table.positionBefore(m_table.cursor() - 1);
    const Position &now = m_table.position();
    if (m_table.people().contains(before.turn()) && !now.hasDrawn())
        m_remark.reset();
    for (const Station station : before.runningLines() - now.runningLines()) {
        const Seat owner = now.owner(station);
        if (now.board().line(station).points() < bigScore || std::exchange(m_hasRemarked, true))
            continue;
        if (speakers().contains(owner))
            m_remark = {owner, Voices::Occasion::OwnBigScore};
        else if (m_table.people().contains(owner) && !speakers().empty())
            m_remark = {speakers().first(), Voices::Occasion::YourBigScore};
    }
    emit changed();
}

} // namespace metro

#include "moc_table_talk.cpp"
