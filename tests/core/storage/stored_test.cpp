#include "core/model/preferences.h"
#include "core/storage/record_format.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace metro::test {

/// The one rule for stored data, on the smallest format and on the settings.
class StoredTest : public QObject
{
    Q_OBJECT

    QStringList m_reports;
    Report m_report = [this](const QString &text) { m_reports << text; };

    void countUp(const QString &path)
    {
        Stored(path, recordFormat::counter()).change([](int &number) { ++number; }, m_report);
    }

private slots:
    void init() { m_reports.clear(); }

    void whatIsNewerOrUnreadableStaysUntouched()
    {
        SKIP_WITHOUT_FAULTS
        const OrdinaryUser user;
        const QTemporaryDir folder;
        const QString path = put(folder.filePath(u"file"_s), "{\"version\": 9}");
        VERIFY_CONTAINS(failureOf([&] { countUp(path); }), u"version 9")
        QVERIFY(QFile::setPermissions(path, QFile::WriteOwner));
        VERIFY_CONTAINS(failureOf([&] { countUp(path); }), u"permission")
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        QCOMPARE(contentsOf(path), "{\"version\": 9}");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);

        QVERIFY(QFile::link(folder.filePath(u"away/file"_s), folder.filePath(u"link"_s)));
        VERIFY_CONTAINS(failureOf([&] { countUp(folder.filePath(u"link"_s)); }), u"does not exist")
    }

    void whatIsCorruptIsSetAsideOnceOrElseLeftAlone()
    {
        SKIP_WITHOUT_FAULTS
        const QTemporaryDir folder;
        const QString path = put(folder.filePath(u"file"_s), "{\"vers");
        {
            const FailingCall failing(FailingCall::Rename);
            QVERIFY(!failureOf([&] { countUp(path); }).isEmpty());
        }
        QCOMPARE(contentsOf(path), "{\"vers");
        countUp(path);
        countUp(path);
        QCOMPARE(Stored(path, recordFormat::counter()).read(m_report), 2);
        const QFileInfoList aside = QDir(folder.filePath(u"damaged"_s)).entryInfoList(QDir::Files);
        QCOMPARE(QList({aside.size(), m_reports.size()}), QList<qsizetype>({1, 1}));
        QCOMPARE(contentsOf(aside[0].filePath()), "{\"vers");
        VERIFY_CONTAINS(m_reports[0], aside[0].fileName())
    }

    void nothingIsWrittenThatCouldNotBeRead()
    {
        const QTemporaryDir folder;
        Format<int> small = recordFormat::counter();
        small.limit = small.serialise(9).size();
        Stored file(folder.filePath(u"file"_s), small);
        file.write(9);
        VERIFY_CONTAINS(failureOf([&] { file.write(10); }), u"limit")
        small.limit = maxSaveBytes;
        VERIFY_CONTAINS(failureOf([&] { Stored(file.path(), small).write(-1); }), u"order")
        QCOMPARE(file.read(m_report), 9);
    }

    void aChangeNeedsTheLock()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"file"_s);
        Stored holder(path, recordFormat::counter());
        holder.lock();
        VERIFY_CONTAINS(failureOf([&] { countUp(path); }), u"Another window")
        QVERIFY(!QFile::exists(path));
    }

    void settingsSurviveAFullDiskAndAreWrittenLater()
    {
        SKIP_WITHOUT_FAULTS
        const QTemporaryDir folder;
        const QByteArray old = contentsOf(sourcePath("tests/saves/settings-v1.ini"));
        const QString path = put(folder.filePath(u"settings.ini"_s), old);
        Preferences preferences(path);
        // Room for nothing, for the lock, and for the old file but not the new one.
        for (const qsizetype room : {qsizetype{10}, qsizetype{200}, old.size() + 20}) {
            const FullDisk full(room);
            preferences.addRecentFile(u"/games/%1"_s.arg(room) + QString(100, u'x'));
            VERIFY_CONTAINS(preferences.file().trouble(), u"disk may be full")
            QCOMPARE(contentsOf(path), old);
        }
        QTRY_VERIFY(preferences.file().trouble().isEmpty());
        QCOMPARE(Preferences(path).recentFiles().size(), 5);
        QCOMPARE(Preferences(path).lastSetup().players[0].name, u"Zoë");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
    }

    void newerSettingsStayUntouched()
    {
        const QTemporaryDir folder;
        const QString path = put(folder.filePath(u"settings.ini"_s), "version=9\n");
        {
            Preferences preferences(path);
            preferences.set(settings::patterns, true);
            QVERIFY(preferences.isOn(settings::patterns));
            VERIFY_CONTAINS(preferences.file().trouble(), u"version 9")
        }
        QCOMPARE(contentsOf(path), "version=9\n");
    }

    void twoWindowsKeepEachOthersRecentFiles()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"settings.ini"_s);
        {
            Preferences one(path);
            Preferences other(path);
            Stored holder(path, recordFormat::counter());
            holder.lock();
            one.addRecentFile(u"/a"_s);
            other.addRecentFile(u"/b"_s);
            one.addRecentFile(u"/c"_s);
        }
        QCOMPARE(Preferences(path).recentFiles(), QStringList({u"/c"_s, u"/a"_s, u"/b"_s}));
    }
};
METRO_SUITE(StoredTest)

} // namespace metro::test

#include "stored_test.moc"
