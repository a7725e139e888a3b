#pragma once

#include "core/progress/household.h"
#include "core/progress/series.h"

#include <QDateTime>

/// Reads the files of releases 1.0.0 and 2.0.0, as docs/library.md lists them. Those releases knew
/// a person by a key that was made from their name, and so does everything here.
namespace metro::earlier {

/// The key of each seat. Empty for a computer, unless it stood in for somebody.
QStringList keysOf(const Players &players);

struct Recorded {
    Game game;
    /// Release 1.0.0's results have 0.
    int order = 0;
    std::optional<double> luck{};
};

struct Autosaved {
    Game game;
    /// From the file's name and time, which is how those releases ordered them.
    std::pair<uint, QDateTime> order;
    bool isOnTable = false;
};

/// All that the files hold.
struct Home {
    std::vector<Recorded> record;
    std::vector<Autosaved> autosaves;
    std::vector<Series> series;
    std::vector<Person> people;
    QString currentPerson;
    std::map<QString, Achievements> achievements;
    std::map<QDate, MedalGoals> goals;
    QMap<QString, QString> settings;
};

struct File {
    QString path;
    QByteArray bytes;
};

/// Each adds one file to @p home, or throws Failure and adds nothing.
using Reader = void (*)(const File &file, Home &home);
void readResultList(const File &file, Home &home);
void readRecordedGame(const File &file, Home &home);
void readTableAutosave(const File &file, Home &home);
void readKeptAutosave(const File &file, Home &home);
void readSeries(const File &file, Home &home);
void readPeople(const File &file, Home &home);
void readDiaries(const File &file, Home &home);
void readSettings(const File &file, Home &home);

} // namespace metro::earlier
