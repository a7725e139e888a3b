#include "core/game/setup.h"

namespace metro {

QStringList personsOf(const Players &players)
{
    QStringList persons;
    int people = 0;
    for (const Player &player : players) {
        QString known = player.person;
        if (!player.computer) {
            ++people;
            if (known.isEmpty())
                known = player.name.normalized(QString::NormalizationForm_C).trimmed();
            // Numbered among the people, so that changing places with a computer is free.
            if (known.isEmpty())
                known = u'#' + QString::number(people);
        }
        QString person = known;
        for (int namesake = 2; !known.isEmpty() && persons.contains(person); ++namesake)
            person = known + u'#' + QString::number(namesake);
        persons << person;
    }
    return persons;
}

} // namespace metro
