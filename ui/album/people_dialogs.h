#pragma once

#include <QCoreApplication>

class QWidget;

namespace metro {

class People;

/// The questions that come before a change to who is who.
class PeopleDialogs
{
    Q_DECLARE_TR_FUNCTIONS(PeopleDialogs)

public:
    /// Returns whether somebody was added, who is then the current person.
    static bool add(QWidget *parent, People &people);
    /// Offers another name or portrait, and leads to merge() and erase().
    static void edit(QWidget *parent, People &people, const QString &id);
    /// Lets the user pick somebody who is really the person with this @p id.
    static void merge(QWidget *parent, People &people, const QString &id);
    /// For somebody whom a backup has brought, and who has the name of a @p known person.
    static void mergeNamesake(QWidget *parent, People &people, const QString &added,
                              const QString &known);
    static void erase(QWidget *parent, People &people, const QString &id);
    /// Asks only if somebody else has that @p name, since that is seldom a correction.
    static bool mayRename(QWidget *parent, const People &people, const QString &id,
                          const QString &name);
};

} // namespace metro
