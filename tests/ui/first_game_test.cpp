#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/support/test_window.h"

namespace metro::test {

using namespace Qt::StringLiterals;

class FirstGameTest : public QObject
{
    Q_OBJECT

    /// The notes that show on the way to so many @p tiles.
    static QStringList notesUntil(TestWindow &w, int tiles)
    {
        QStringList notes;
        for (; w.position().tilesLaid() < tiles && !w.model().isOver();
             w.playUntil(w.position().tilesLaid() + 1)) {
            if (w.find("firstNote"))
                notes << w.text("firstNote");
        }
        return notes;
    }

private slots:
    void playGivesFourNotesOnceAndTheyAreNoHelp()
    {
        const QTemporaryDir home;
        QStringList notes;
        {
            TestWindow w(home.path(), {}, TestWindow::StaysHome);
            w.session().computers().holdFor(w.window());
            w.press("playNow");
            VERIFY_CONTAINS(w.heard(), u"Your colour is yellow.")
            notes << w.text("firstNote");
            w.press("gotIt");
            QVERIFY(!w.find("firstNote"));
            notes << notesUntil(w, 36);
        }
        TestWindow w(home.path());
        w.session().computers().holdFor(w.window());
        notes << notesUntil(w, tileCount);
        QCOMPARE(notes.size(), 4);
        for (const QString &idea :
             {u"one of your lines"_s, u"Long lines win"_s, u"scores double"_s, u"The game ends"_s})
            QCOMPARE(notes.filter(idea).size(), 1);
        QCOMPARE(w.model().counts().rating, Rated::Fully);
    }

    void aFamilyReadsEachRuleOnceAndAnOldHandNothing()
    {
        TestWindow w;
        const Person old = w.addPerson(u"Oma"_s);
        w.start(duelOf(old, 1));
        w.start(gameOf({old, w.addPerson(u"Anna"_s), w.addPerson(u"Lou"_s)}, 1, 0));
        QVERIFY(!w.find("firstNote"));
        const QStringList notes = notesUntil(w, tileCount);
        QCOMPARE(notes.filter(u"Your colour is blue"_s).size(), 1);
        QCOMPARE(notes.filter(u"Your colour is orange"_s).size(), 1);
        QCOMPARE(notes.size(), 5);
    }

    void theCentreIsToldWhenALineComesNearIt()
    {
        Position position;
        const std::set known{FirstNote::OwnLines, FirstNote::LongLines};
        position.play(place("aaaa", "D1"));
        QVERIFY(!noteFor(position, known));
        position.play(place("aaaa", "D2"));
        QCOMPARE(noteFor(position, known), FirstNote::Centre);
    }
};
METRO_SUITE(FirstGameTest)

} // namespace metro::test

#include "first_game_test.moc"
