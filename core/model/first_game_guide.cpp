#include "core/model/first_game_guide.h"

#include "core/model/library.h"
#include "core/model/people.h"
#include "core/storage/library/people.h"
#include "core/storage/library/rewards.h"

namespace metro {

FirstGameGuide::FirstGameGuide(const PublicTable &table, const People &people, Library &library,
                               QObject *parent)
    : QObject(parent)
    , m_table(table)
    , m_people(people)
    , m_library(library)
{
    connect(&m_table, &PublicTable::loaded, this, &FirstGameGuide::findNewcomers);
    connect(&m_table, &PublicTable::movePlayed, this, [this] {
        if (!m_table.position().hasDrawn() && m_note)
            dismiss();
        refresh();
    });
    connect(&m_table, &PublicTable::jumped, this, &FirstGameGuide::refresh);
    connect(&m_table, &PublicTable::playersChanged, this, &FirstGameGuide::refresh);
}

void FirstGameGuide::findNewcomers()
{
    m_newcomers.clear();
    m_quietAt = -1;
    m_library.read(
        this,
        [players = m_table.players()](Database &db) {
            QStringList ids;
            for (const Player &player : players) {
                if (!player.person.isEmpty() && !library::hasFinishedAGame(db, player.person))
                    ids << player.person;
            }
            return ids;
        },
        [this](const QStringList &ids) {
            m_newcomers.clear();
            for (const QString &id : ids)
                m_newcomers.insert(id, {});
            refresh();
        });
}

void FirstGameGuide::dismiss()
{
    if (!m_note)
        return;
    // The others have read it too, unless it was about one person's own lines.
    for (auto [id, told] : m_newcomers.asKeyValueRange()) {
        if (id != m_reader && m_note == FirstNote::OwnLines)
            continue;
        told.insert(*m_note);
        m_library.write([person = id, note = *m_note](
                            Database &db) { library::storeFirstNote(db, person, note); },
                        Library::Worth::Minor);
    }
    if (m_table.players()[m_table.position().turn()].person == m_reader)
        m_quietAt = m_table.position().tilesLaid();
    refresh();
}

void FirstGameGuide::refresh()
{
    const Position &position = m_table.position();
    const QString person = m_table.players()[position.turn()].person;
    std::optional<FirstNote> note;
    if (m_newcomers.contains(person) && !m_table.job() && !m_table.isOver()
        && !m_table.isComputersTurn() && position.tilesLaid() != m_quietAt) {
        std::set<FirstNote> known = m_people.withId(person).achievements.firstNotes;
        known.merge(m_newcomers.value(person));
        note = noteFor(position, known);
    }
    const bool isOtherReader = std::exchange(m_reader, person) != person;
    if (std::exchange(m_note, note) != note || (note && isOtherReader))
        emit changed();
}

} // namespace metro

#include "moc_first_game_guide.cpp"
