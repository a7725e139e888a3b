#pragma once

#include "core/progress/company.h"
#include "core/progress/household.h"

#include <QObject>

namespace metro {

class Library;
class Preferences;

/// Everybody who plays at this computer. Each change has reached all() when its function returns.
class People : public QObject
{
    Q_OBJECT

public:
    People(Library &library, Preferences &preferences, QObject *parent = nullptr);

    /// Never empty: at first there is a newcomer without a name, whom keep() puts into the library.
    std::span<const Member> all() const;
    /// A blank for somebody who is not there.
    const Member &withId(const QString &id) const;
    bool exists(const QString &id) const { return !withId(id).person.id.isEmpty(); }
    /// Who is playing alone.
    const Member &current() const;
    /// The name, or a default one, with a number if it takes that to tell two people apart.
    QString labelOf(const QString &id) const;
    /// With each person's present name and portrait. A seat whose person is gone has nobody.
    Players upToDate(Players players) const;

    /// Who has played with whom, the latest first, as of the last readCompanies().
    const std::vector<Company> &companies() const { return m_companies; }
    void readCompanies();
    HeadStarts headStartsFor(const Players &players) const;
    bool haveSharedAGame(const QString &one, const QString &other) const;

    void makeCurrent(const QString &id);
    /// To be called before anything is stored for this person.
    void keep(const QString &id);
    void add(const Person &person);
    void edit(const QString &id, const PersonEdit &edit);
    void merge(const QString &from, const QString &into);
    void erase(const QString &id);

signals:
    /// Anything in all() may have changed, or who is current.
    void changed();

private:
    void followHousehold();

    Library &m_library;
    Preferences &m_preferences;
    Member m_newcomer;
    std::vector<Company> m_companies;
};

} // namespace metro
