#include "core/storage/files.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

using namespace Qt::StringLiterals;

namespace metro::test {

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void readingStopsAtTheLimit()
    {
        SKIP_WITHOUT_FAULTS
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"big"_s);
        QCOMPARE(Files::read(put(path, QByteArray(maxSaveBytes, ' '))).size(), maxSaveBytes);
        VERIFY_CONTAINS(
            failureOf([&] { Files::read(put(path, QByteArray(maxSaveBytes + 1, ' '))); }), u"1 MiB")
        VERIFY_CONTAINS(failureOf([] { Files::read(endlessFile()); }), u"1 MiB")
    }

    void aFullDiskLeavesTheOldFileAndNothingElse()
    {
        SKIP_WITHOUT_FAULTS
        const QTemporaryDir folder;
        const QString path = put(folder.filePath(u"game"_s), "old");
        // One write that fits Qt's buffer and fails late, and one that does not.
        for (const qsizetype size : {2'000, 200'000}) {
            const QString failure = failureOf([&] {
                const FullDisk full;
                Files::write(path, QByteArray(size, 'x'));
            });
            VERIFY_CONTAINS(failure, u"disk may be full")
            QCOMPARE(contentsOf(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                     QStringList{u"game"_s});
        }
    }

    void aFailedSyncOrRenameLeavesTheOldFileAndNothingElse()
    {
        SKIP_WITHOUT_FAULTS
        const QTemporaryDir folder;
        const QString path = put(folder.filePath(u"game"_s), "old");
        for (const FailingCall::Call call : {FailingCall::Sync, FailingCall::Rename}) {
            const FailingCall failing(call);
            QVERIFY(!failureOf([&] { Files::write(path, "new"); }).isEmpty());
            QCOMPARE(contentsOf(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        }
    }

    void aFileThatSomebodyHasOpenIsTriedAgain()
    {
        const QTemporaryDir folder;
        QFile scanner(put(folder.filePath(u"game"_s), "old"));
        QVERIFY(scanner.open(QIODevice::ReadOnly));
        // Windows refuses the first attempt.
        QVERIFY(Files::persist([&] {
            const bool isRemoved = QFile::remove(scanner.fileName());
            scanner.close();
            return isRemoved;
        }));
        QVERIFY(!scanner.exists());
    }

    void permissionsAreRespectedAndExplained()
    {
        SKIP_WITHOUT_FAULTS
        const OrdinaryUser user;
        const QTemporaryDir folder;
        const QString path = put(folder.filePath(u"game"_s), "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        VERIFY_CONTAINS(failureOf([&] { Files::write(path, "new"); }), u"read-only")
        QVERIFY(QFile::setPermissions(path, QFile::WriteOwner));
        VERIFY_CONTAINS(failureOf([&] { Files::read(path); }), u"permission")

        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner));
        const QString failure = failureOf([&] { Files::write(path, "new"); });
        QFile::setPermissions(folder.path(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        VERIFY_CONTAINS(failure, u"permission to write in this folder")
        QCOMPARE(contentsOf(path), "old");
    }

    void wrongPlacesAreExplained()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(failureOf([&] { Files::write(folder.filePath(u"gone/game"_s), "x"); }),
                        u"folder does not exist")
        VERIFY_CONTAINS(failureOf([&] { Files::write(folder.path(), "x"); }), u"It is a folder")
        VERIFY_CONTAINS(failureOf([&] { Files::read(folder.filePath(u"gone"_s)); }),
                        u"does not exist")
    }
};
METRO_SUITE(FilesTest)

} // namespace metro::test

#include "files_test.moc"
