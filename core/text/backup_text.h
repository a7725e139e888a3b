#pragma once

#include "core/storage/library/backup.h"

namespace metro {

/// What came of restoring a backup, in plain text.
class BackupText
{
    Q_DECLARE_TR_FUNCTIONS(BackupText)

public:
    static QString added(const Restored &restored);
    static QString cannotRestore(const QString &path, const QString &cause);
};

} // namespace metro
