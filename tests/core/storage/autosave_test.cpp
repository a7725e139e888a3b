#include "core/storage/autosave.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

using namespace Qt::StringLiterals;

namespace metro::test {

class AutosaveTest : public QObject
{
    Q_OBJECT

    Snapshot m_snapshot{randomGame(people(3), 1, 9), u"/games/été.metro"_s, "digest", true};

private slots:
    void aLivingWindowKeepsItsAutosave()
    {
        const QTemporaryDir folder;
        auto first = std::make_unique<Autosave>(folder.path());
        first->write(m_snapshot);
        Autosave second(folder.path());
        QCOMPARE(second.resume(), std::nullopt);
        QVERIFY(second.spares().empty());
        first.reset();
        QCOMPARE(second.spares().size(), 1U);
        QCOMPARE(second.resume(), m_snapshot);
        QCOMPARE(Autosave(folder.path()).resume(), std::nullopt);
    }

    void aCutLockIsTakenOver()
    {
        const QTemporaryDir folder;
        Autosave(folder.path()).write(m_snapshot);
        const QString path = QDir(folder.path()).entryInfoList({u"*.metro"_s}).at(0).filePath();
        for (const char *remains : {"", "12", "1\nsystemd\n"}) {
            put(path + u".lock"_s, remains);
            QCOMPARE(Autosave(folder.path()).resume(), m_snapshot);
        }
    }

    void aFolderThatVanishedIsMadeAgain()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"autosave"_s);
        {
            Autosave autosave(path);
            autosave.write({randomGame(people(2), 2, 1), {}, {}, true});
            QVERIFY(QDir(path).removeRecursively());
            autosave.write(m_snapshot);
        }
        QCOMPARE(Autosave(path).resume(), m_snapshot);
    }

    void theShelfIsBounded()
    {
        const QTemporaryDir folder;
        Autosave autosave(folder.path());
        for (int game = 0; game < Autosave::shelfSize + 3; ++game)
            autosave.shelve(m_snapshot);
        QCOMPARE(std::ssize(autosave.spares()), Autosave::shelfSize);
    }
};
METRO_SUITE(AutosaveTest)

} // namespace metro::test

#include "autosave_test.moc"
