#pragma once

#include <QCoreApplication>

class QWidget;

namespace metro {

class Library;
class People;

/// The conversation around a backup, once its file has been chosen. Each returns whether it worked.
class BackupDialogs
{
    Q_DECLARE_TR_FUNCTIONS(BackupDialogs)

public:
    static QString filter() { return tr("Metro backups (*.metrobackup)"); }

    static bool backUp(QWidget *parent, Library &library, const QString &path);
    /// Says what was added, and offers to merge each pair of namesakes.
    static bool restore(QWidget *parent, Library &library, People &people, const QString &path);
};

} // namespace metro
