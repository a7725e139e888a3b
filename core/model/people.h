#pragma once

#include "core/game/person.h"
#include "core/model/background_task.h"
#include "core/progress/career.h"
#include "core/progress/company.h"

namespace metro {

class GameDocument;

/// Everybody who plays at this computer: those with a profile, and those whom only the games know.
/// So a person needs no making, and release 1.0.0's record needs no migration.
class People : public QObject
{
    Q_OBJECT

public:
    People(const GameDocument &document, const QString &dataFolder, QObject *parent = nullptr);

    void readProfiles();
    /// Reads the profiles now, and the games in the background. changed() follows.
    void reload();
    bool isLoading() const { return m_loading.isRunning(); }

    /// Never empty: at first there is one person without a name.
    const std::vector<Person> &all() const { return m_all; }
    Person withId(const QString &id) const;
    /// Who is playing alone.
    const Person &current() const { return m_all[m_current]; }
    const Career &careerOf(const QString &id) const;
    /// Who has played with whom, the latest first.
    const std::vector<Company> &companies() const { return m_companies; }
    HeadStarts headStartsFor(const Players &players) const;
    /// The name, or a default one, with a number if it takes that to tell two people apart.
    QString labelOf(const QString &id) const;
    /// See Profiles::seated().
    Players seated(const Players &players) const { return m_profiles.seated(players); }

    // These report what they could not store.
    void makeCurrent(const QString &id);
    /// Adds somebody, who becomes the current person.
    void add(const QString &name);
    /// Keeps what each of @p guests has chosen, whether they are known or new.
    void welcome(const std::vector<Person> &guests);
    /// A new name reaches their finished games too.
    void change(const Person &person);
    /// Erases the profile and the finished games without other people. In the rest, the name goes.
    void erase(const QString &id);

signals:
    void changed();
    /// A person was renamed or erased, which @p revision does to a game.
    void revised(const metro::Record::Revision &revision);
    void erased(const QString &id);
    void reported(const QString &text);

private:
    struct Loaded {
        std::vector<Career> careers;
        std::vector<Company> companies;
        QStringList reports;
    };

    bool store(const std::function<void(Profiles &)> &edit);
    void loadCareers();
    /// Follows any change of the profiles or the careers.
    void gather();

    const GameDocument &m_document;
    QString m_path;
    Profiles m_profiles;
    std::vector<Career> m_careers;
    std::vector<Company> m_companies;
    std::vector<Person> m_all;
    std::size_t m_current = 0;
    /// Changes that the record has yet to take. Running one again does no harm.
    QList<Record::Revision> m_revisions;
    BackgroundTask<Loaded> m_loading;
};

} // namespace metro
