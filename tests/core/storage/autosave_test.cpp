#include "core/storage/autosave.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace metro::test {

class AutosaveTest : public QObject
{
    Q_OBJECT

    Snapshot m_snapshot{randomGame(people(3), 1, 9), u"/games/été.metro"_s, "digest", true};
    QStringList m_reports;
    Report m_report = [this](const QString &text) { m_reports << text; };

private slots:
    void init() { m_reports.clear(); }

    void aLivingWindowKeepsItsAutosave()
    {
        const QTemporaryDir folder;
        auto first = std::make_unique<Autosave>(folder.path(), m_report);
        first->write(m_snapshot);
        Autosave second(folder.path(), m_report);
        QCOMPARE(second.resume(), std::nullopt);
        QVERIFY(Autosave::games(folder.path(), m_report).at(0).isOpen);
        VERIFY_CONTAINS(failureOf([&] { Autosave::erase(first->path()); }), u"Another window")
        first.reset();
        QVERIFY(!Autosave::games(folder.path(), m_report).at(0).isOpen);
        QCOMPARE(second.resume(), m_snapshot);
        QCOMPARE(Autosave(folder.path(), m_report).resume(), std::nullopt);
    }

    void aCutLockIsTakenOver()
    {
        const QTemporaryDir folder;
        Autosave(folder.path(), m_report).write(m_snapshot);
        const QString path = QDir(folder.path()).entryInfoList({u"*.metro"_s}).at(0).filePath();
        for (const char *remains : {"", "12", "1\nsystemd\n"}) {
            put(path + u".lock"_s, remains);
            QCOMPARE(Autosave(folder.path(), m_report).resume(), m_snapshot);
        }
    }

    void aFolderThatVanishedIsMadeAgain()
    {
        SKIP_WITHOUT_LINUX("removing a file that is open");
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"autosave"_s);
        {
            Autosave autosave(path, m_report);
            autosave.write({randomGame(people(2), 2, 1), {}, {}, true});
            QVERIFY(QDir(path).removeRecursively());
            autosave.write(m_snapshot);
            QCOMPARE(Autosave(path, m_report).resume(), std::nullopt);
        }
        QCOMPARE(Autosave(path, m_report).resume(), m_snapshot);
    }

    void nothingIsPrunedAndTheOrderIgnoresTheClock()
    {
        const QTemporaryDir folder;
        Autosave autosave(folder.path(), m_report);
        QStringList ids;
        for (int seed = 0; seed < 25; ++seed) {
            const SavedGame game = randomGame(people(2), seed, 3);
            autosave.write({game});
            QFile file(autosave.path());
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(QDate(2026, 1, 30 - seed).startOfDay(),
                                     QFile::FileModificationTime));
            file.close();
            autosave.putAside(game);
            ids << game.id;
        }
        for (const KeptGame &kept : Autosave::games(folder.path(), m_report))
            QCOMPARE(kept.snapshot.game.id, ids.takeLast());
        QVERIFY(ids.isEmpty());
    }

    void aNewerOrUnreadableOneStaysAndIsReported()
    {
        SKIP_WITHOUT_FAULTS
        const OrdinaryUser user;
        const QTemporaryDir folder;
        const QByteArray sound =
            Snapshot::format().serialise({randomGame(against(Level::Casual), 1, 4)});
        put(folder.filePath(u"a.metro"_s), "{\"version\": 9}");
        put(folder.filePath(u"b.metro"_s), QByteArray(sound).replace("casual", "stop99"));
        put(folder.filePath(u"c.metro"_s), QByteArray(sound).replace("1},\"cursor", "9},\"cursor"));
        QVERIFY(QFile::setPermissions(put(folder.filePath(u"d.metro"_s), sound), {}));
        QCOMPARE(Autosave(folder.path(), m_report).resume(), std::nullopt);
        QCOMPARE(m_reports.filter(u"Cannot open"_s).size(), 4);
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({u"a.metro"_s, u"b.metro"_s, u"c.metro"_s, u"d.metro"_s}));
    }

    void onlyACopyWithNoMoveOfItsOwnIsDropped()
    {
        const QTemporaryDir folder;
        Autosave autosave(folder.path(), m_report);
        const SavedGame &game = m_snapshot.game;
        SavedGame shorter = game;
        shorter.moves.resize(shorter.cursor = 2);
        SavedGame other = shorter;
        other.moves.push_back(other.stateAtCursor().moverView().legalMoves().front());
        QVERIFY(!game.includes(other));
        for (const SavedGame &copy : {shorter, other}) {
            autosave.write({copy});
            autosave.putAside(copy);
        }
        autosave.dropCopiesWithin(game);
        const std::vector<KeptGame> left = Autosave::games(folder.path(), m_report);
        QCOMPARE(left.size(), 1U);
        QCOMPARE(left[0].snapshot.game, other);
    }
};
METRO_SUITE(AutosaveTest)

} // namespace metro::test

#include "autosave_test.moc"
