#include "ui/album/backup_dialogs.h"

#include "core/model/library.h"
#include "core/storage/files.h"
#include "core/text/backup_text.h"
#include "ui/album/people_dialogs.h"
#include "ui/common/messages.h"
#include "ui/common/wait_dialog.h"

namespace metro {

bool BackupDialogs::backUp(QWidget *parent, Library &library, const QString &path)
{
    try {
        const WaitDialog waiting(tr("Making the backup…"), parent);
        library.backUp(path);
        return true;
    } catch (const Failure &failure) {
        messages::warn(parent, Files::cannotWriteText(path, failure.message()));
        return false;
    }
}

bool BackupDialogs::restore(QWidget *parent, Library &library, People &people, const QString &path)
{
    Restored restored;
    try {
        const WaitDialog waiting(tr("Restoring the backup…"), parent);
        restored = library.restore(path);
    } catch (const Failure &failure) {
        messages::warn(parent, BackupText::cannotRestore(path, failure.message()));
        return false;
    }
    messages::inform(parent, BackupText::added(restored));
    for (const auto &[added, known] : restored.namesakes)
        PeopleDialogs::mergeNamesake(parent, people, added.id, known);
    return true;
}

} // namespace metro
