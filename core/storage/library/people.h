#pragma once

#include "core/progress/household.h"
#include "core/storage/library/database.h"

/// The library's people and settings. Each function also takes the id that a person had before a
/// merge. Whatever changes something must run inside Database::write().
namespace metro::library {

Household readHousehold(Database &db);

QString presentId(Database &db, const QString &id);
std::optional<Person> findPerson(Database &db, const QString &id);
bool wasErased(Database &db, const QString &id);
/// A job does not count.
bool hasFinishedAGame(Database &db, const QString &id);
/// Two such people cannot be one.
bool haveSharedAGame(Database &db, const QString &one, const QString &other);

/// Does nothing for somebody who is there, or was merged or erased.
void addPerson(Database &db, const Person &person);
/// Applies @p edit to the person as they are now, so that another window's change stays.
void editPerson(Database &db, const QString &id, const PersonEdit &edit);
/// Gives all that @p from has to @p into, whose name and choices stand. Does nothing if they have
/// shared a game.
void mergePeople(Database &db, const QString &from, const QString &into);
/// Also takes the games that have no other person in them. In the rest, the seat loses its name.
void erasePerson(Database &db, const QString &id);

QString settingOf(Database &db, const QString &key);
void storeSetting(Database &db, const QString &key, const QString &value);
/// Stores only those that are not there.
void addSettings(Database &db, const QMap<QString, QString> &settings);

} // namespace metro::library
