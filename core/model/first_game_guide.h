#pragma once

#include "core/model/public_table.h"
#include "core/progress/first_notes.h"

#include <QHash>

namespace metro {

class Library;
class People;

/// Gives each note of a first game once, to people who have never finished a game. A turn has one
/// note at most. Notes are not help, since they only say the rules.
class FirstGameGuide : public QObject
{
    Q_OBJECT

public:
    FirstGameGuide(const PublicTable &table, const People &people, Library &library,
                   QObject *parent = nullptr);

    /// For the person to move.
    std::optional<FirstNote> note() const { return m_note; }
    /// The note has been read. Laying a tile says so too.
    void dismiss();

signals:
    void changed();

private:
    void findNewcomers();
    void refresh();

    const PublicTable &m_table;
    const People &m_people;
    Library &m_library;
    /// What each newcomer at the table has been told in this game, by their id.
    QHash<QString, std::set<FirstNote>> m_newcomers;
    std::optional<FirstNote> m_note;
    QString m_reader;
    /// The number of tiles on the board when the last note was dismissed.
    int m_quietAt = -1;
};

} // namespace metro
