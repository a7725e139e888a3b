#include "core/text/backup_text.h"

#include "core/game/plain_text.h"
#include "core/text/narrator.h"

#include <QDir>

namespace metro {

QString BackupText::added(const Restored &restored)
{
    if (restored.games == 0 && restored.people == 0)
        return tr("All the people and games in this backup were here already.");
    QStringList lines{tr("The backup is restored. People added: %L1. Games added: %L2.")
                          .arg(restored.people)
                          .arg(restored.games)};
    for (const Person &person : restored.returned)
        lines << tr("%1 had been erased, and is back.").arg(Narrator::nameOf(person.player(), 0));
    return lines.join(u'\n');
}

QString BackupText::cannotRestore(const QString &path, const QString &cause)
{
    return tr("Cannot restore “%1”. %2 Nothing has been changed.")
        .arg(printable(QDir::toNativeSeparators(path)), cause);
}

} // namespace metro
