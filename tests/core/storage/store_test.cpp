#include "core/storage/library/people.h"
#include "core/storage/library/store.h"
#include "core/storage/lock.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_library.h"

#include <QDir>

#include <thread>

using namespace Qt::StringLiterals;

namespace metro::test {

/// The library's file when the disk, another window or the user gets in the way.
class StoreTest : public QObject
{
    Q_OBJECT

    struct Window {
        explicit Window(const QTemporaryDir &home)
            : store({home.filePath(u"data"_s)}, {})
        {
            store.catchUp();
        }

        void add(const QString &name)
        {
            store.write(
                [person = Person{newId(), name}](Database &db) { library::addPerson(db, person); },
                Store::Worth::Important);
            store.catchUp();
        }

        QStringList names()
        {
            QStringList found;
            store.use(
                [&](Database &db) { found = db.texts("SELECT name FROM people ORDER BY name"); });
            return found;
        }

        Store store;
    };

    static QStringList namesOnDisk(const QTemporaryDir &home)
    {
        return TestLibrary(home.path()).names();
    }
    static QString fileIn(const QTemporaryDir &home)
    {
        return home.filePath(u"data/library.sqlite"_s);
    }
    static QString copyIn(const QTemporaryDir &home, int number)
    {
        return home.filePath(u"data/copies/library-%1.sqlite"_s.arg(number));
    }

    /// Each name comes on a day of its own.
    static void useOnDays(const QTemporaryDir &home, const QStringList &names)
    {
        for (const QString &name : names) {
            Window window(home);
            window.store.write([](Database &db) { db.run("DELETE FROM upkeep"); },
                               Store::Worth::Minor);
            window.add(name);
            window.store.keepCopies(Store::Occasion::Routine);
        }
    }

private slots:
    void aWriteThatFailsStaysOwedAndShowsMeanwhile_data()
    {
        QTest::addColumn<bool>("isFull");
        QTest::newRow("a full disk") << true;
        QTest::newRow("a failed sync") << false;
    }

    void aWriteThatFailsStaysOwedAndShowsMeanwhile()
    {
        SKIP_WITHOUT_FAULTS
        QFETCH(const bool, isFull);
        const QTemporaryDir home;
        Window window(home);
        window.add(u"Anna"_s);
        {
            std::variant<std::monostate, FullDisk, FailingCall> fault;
            if (isFull)
                fault.emplace<FullDisk>(4096);
            else
                fault.emplace<FailingCall>(FailingCall::Sync);
            window.add(u"Bo"_s);
            window.add(u"Cy"_s);
        }
        VERIFY_CONTAINS(window.store.trouble(), u"disk may be full")
        QVERIFY(!window.store.isSafe());
        QCOMPARE(window.names().size(), 3);
        QCOMPARE(namesOnDisk(home), QStringList{u"Anna"_s});

        QVERIFY(window.store.catchUp() && window.store.isSafe()
                && window.store.trouble().isEmpty());
        QCOMPARE(namesOnDisk(home), window.names());
    }

    void twoWindowsLoseNothingWhileAThirdHoldsTheLock()
    {
        const QTemporaryDir home;
        Window one(home);
        Window other(home);
        Database(fileIn(home)).write([&] {
            one.add(u"Anna"_s);
            other.add(u"Bo"_s);
        });
        VERIFY_CONTAINS(one.store.trouble(), u"Another window")
        for (Window *window : {&one, &other, &one})
            QVERIFY(window->store.catchUp() && window->store.isSafe());
        QCOMPARE(one.names(), QStringList({u"Anna"_s, u"Bo"_s}));
        QVERIFY(!one.store.catchUp());
    }

    void aNewerLibraryStaysUntouched()
    {
        const QTemporaryDir home;
        useOnDays(home, {u"Anna"_s});
        Database(fileIn(home)).run("PRAGMA user_version = 9");
        const QByteArray before = contentsOf(fileIn(home));
        Window window(home);
        window.add(u"Bo"_s);
        window.store.keepCopies(Store::Occasion::Routine);
        VERIFY_CONTAINS(window.store.trouble(), u"version 9")
        QCOMPARE(window.names(), QStringList{u"Bo"_s});
        QCOMPARE(contentsOf(fileIn(home)), before);
    }

    void anUnreadableLibraryStaysUntouched()
    {
        SKIP_WITHOUT_FAULTS
        const OrdinaryUser user;
        const QTemporaryDir home;
        useOnDays(home, {u"Anna"_s});
        QVERIFY(QFile::setPermissions(fileIn(home), {}));
        Window window(home);
        window.add(u"Bo"_s);
        VERIFY_CONTAINS(window.store.trouble(), u"may not read or write")
        QVERIFY(QFile::setPermissions(fileIn(home), QFile::ReadOwner | QFile::WriteOwner));
        window.store.catchUp();
        QCOMPARE(namesOnDisk(home), QStringList({u"Anna"_s, u"Bo"_s}));
    }

    void aLibraryThatWasReadOnlyIsWrittenOnceItMayBe()
    {
        SKIP_WITHOUT_FAULTS
        const OrdinaryUser user;
        const QTemporaryDir home;
        useOnDays(home, {u"Anna"_s});
        QVERIFY(QFile::setPermissions(fileIn(home), QFile::ReadOwner));
        Window window(home);
        window.add(u"Bo"_s);
        QVERIFY(!window.store.isSafe() && window.names().size() == 2);
        QVERIFY(QFile::setPermissions(fileIn(home), QFile::ReadOwner | QFile::WriteOwner));
        window.store.catchUp();
        QCOMPARE(namesOnDisk(home), QStringList({u"Anna"_s, u"Bo"_s}));
    }

    void aDeletedLibraryIsWrittenAgainByEveryWindow()
    {
        SKIP_WITHOUT_LINUX("removing a file that is open");
        const QTemporaryDir home;
        Window one(home);
        Window other(home);
        one.add(u"Anna"_s);
        QVERIFY(QDir(home.filePath(u"data"_s)).removeRecursively());
        // A window that starts now makes an empty one first.
        Window(home).add(u"Bo"_s);
        other.add(u"Cy"_s);
        one.add(u"Di"_s);
        QCOMPARE(one.names(), QStringList({u"Anna"_s, u"Bo"_s, u"Cy"_s, u"Di"_s}));

        QVERIFY(QDir(home.filePath(u"data"_s)).removeRecursively());
        other.store.catchUp();
        QCOMPARE(namesOnDisk(home).size(), 4);
    }

    /// SQLite leaves an empty file if the library is deleted just as a window opens it.
    void anEmptyFileInPlaceOfADeletedLibraryCostsNothing()
    {
        SKIP_WITHOUT_LINUX("removing a file that is open");
        const QTemporaryDir home;
        Window window(home);
        window.add(u"Anna"_s);
        QVERIFY(QFile::remove(fileIn(home)));
        put(fileIn(home), {});
        window.store.catchUp();
        QCOMPARE(namesOnDisk(home), QStringList{u"Anna"_s});
    }

    void aFolderThatIsDeletedWhileItIsWrittenAgainCostsNothing()
    {
        SKIP_WITHOUT_LINUX("removing a file that is open");
        const QTemporaryDir home;
        Window one(home);
        Window other(home);
        one.add(u"Anna"_s);
        other.store.catchUp();
        {
            const std::jthread deleter([&](const std::stop_token &stop) {
                for (int round = 0; !stop.stop_requested(); ++round) {
                    QDir(home.filePath(u"data"_s)).removeRecursively();
                    // The pauses let it meet every step of the writing.
                    std::this_thread::sleep_for(std::chrono::microseconds(round * 137 % 6000));
                }
            });
            for (int attempt = 0; attempt < 300; ++attempt)
                (attempt % 2 == 0 ? one : other).store.catchUp();
        }
        for (Window *window : {&one, &other}) {
            window->store.catchUp();
            QCOMPARE(window->names(), QStringList{u"Anna"_s});
        }
        QCOMPARE(namesOnDisk(home), QStringList{u"Anna"_s});
    }

    void aDamagedLibraryGivesWayToTheNewestSoundCopy_data()
    {
        QTest::addColumn<int>("kept");
        QTest::addColumn<QByteArray>("rest");
        QTest::newRow("emptied") << 0 << QByteArray();
        QTest::newRow("cut off") << 9000 << QByteArray();
        QTest::newRow("another file") << 0 << QByteArray(5000, 'x');
        QTest::newRow("zeros after the header") << 100 << QByteArray(200'000, '\0');
    }

    void aDamagedLibraryGivesWayToTheNewestSoundCopy()
    {
        QFETCH(const int, kept);
        QFETCH(const QByteArray, rest);
        const QDate begun = QDate::currentDate();
        const QTemporaryDir home;
        useOnDays(home, {u"A"_s, u"B"_s, u"C"_s, u"D"_s});
        QVERIFY(QFile::exists(copyIn(home, 3)) && !QFile::exists(copyIn(home, 4)));
        const QByteArray damaged = contentsOf(fileIn(home)).first(kept) + rest;
        put(fileIn(home), damaged);
        put(copyIn(home, 1), damaged);

        TestLibrary library(home.path());
        QCOMPARE(library.names(), QStringList({u"A"_s, u"B"_s, u"C"_s}));
        const QString notice = library.notices();
        const auto names = [&](QDate day) {
            return notice.contains(QLocale().toString(day, QLocale::LongFormat));
        };
        QVERIFY2(names(begun) || names(QDate::currentDate()), qPrintable(notice));
        QCOMPARE(
            contentsOf(
                QDir(home.filePath(u"data/damaged"_s)).entryInfoList(QDir::Files).at(0).filePath()),
            damaged);
    }

    void noCopyHoldsAnErasedPerson()
    {
        const QTemporaryDir home;
        useOnDays(home, {u"Annabelle"_s, u"Bo"_s, u"Cy"_s});
        Window window(home);
        window.store.write(
            [](Database &db) {
                library::erasePerson(db, library::readHousehold(db).members[0].person.id);
            },
            Store::Worth::Important);
        window.store.catchUp();
        window.store.keepCopies(Store::Occasion::AfterChange);
        const QFileInfoList copies =
            QDir(home.filePath(u"data/copies"_s)).entryInfoList(QDir::Files);
        QCOMPARE(copies.size(), 1);
        QVERIFY(!contentsOf(copies[0].filePath()).contains("Annabelle"));
    }

    void aLockKeepsOthersOutOnlyWhileItsOwnerLives()
    {
        const QTemporaryDir home;
        Lock one(home.path());
        Lock other(home.path());
        QVERIFY(one.take(u"a"_s) && !other.take(u"a"_s) && other.isHeldElsewhere(u"a"_s));
        const QString path = QDir(home.path()).entryInfoList(QDir::Files).at(0).filePath();
        QVERIFY(one.take(u"b"_s));
        // This is what a power cut leaves.
        put(path, "");
        QVERIFY(other.take(u"a"_s) && !one.take(u"a"_s) && other.isHeldElsewhere(u"b"_s));
    }
};

METRO_SUITE(StoreTest)

} // namespace metro::test

#include "store_test.moc"
