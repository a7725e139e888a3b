#include "core/model/people.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/ui/set_up_steps.h"
#include "ui/album/rating_chart.h"
#include "ui/home/home_page.h"

#include "tests/support/system.h"
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace metro::test {

/// Renaming, merging and erasing people, and backing them up, in the real window.
class PeopleTest : public QObject
{
    Q_OBJECT

    static void retype(QLineEdit &field, const QString &text)
    {
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
    }

    static void renameOnPage(TestWindow &w, const QString &name)
    {
        w.editPerson([&](QDialog &dialog) {
            retype(SetUpSteps(dialog).find<QLineEdit>("personName"), name + u'\r');
        });
    }

    static void renameInGame(TestWindow &w, const QString &name)
    {
        w.dialogs().expect([name](QDialog &dialog) {
            retype(SetUpSteps(dialog).find<QLineEdit>("name0"), name);
            dialog.accept();
        });
    }

private slots:
    void anErasedPersonIsGoneAlsoAfterARestart_data()
    {
        QTest::addColumn<int>("tiles");
        QTest::newRow("in an open duel") << 20;
        QTest::newRow("after a finished one") << tileCount;
    }

    void anErasedPersonIsGoneAlsoAfterARestart()
    {
        QFETCH(const int, tiles);
        const QTemporaryDir home;
        const auto checkGone = [](TestWindow &w) {
            QVERIFY(w.games().empty() && w.library().household().members.empty());
            QCOMPARE(w.allTexts().filter(u"Annabelle"_s), QStringList());
            QCOMPARE(w.allTexts().filter(u"continue"_s), QStringList());
            QCOMPARE(w.session().people().current().rating.games, 0);
        };
        {
            TestWindow w(home.path());
            w.start(duelOf(w.addPerson(u"Annabelle"_s), 1, tiles));
            w.openMyPage();
            w.erasePerson();
            VERIFY_CONTAINS(w.dialogs().messages().last(), u"Backups")
            QCOMPARE(w.text("albumName"), u"Everybody");
            w.choose("home");
            checkGone(w);
        }
        TestWindow w(home.path(), {}, TestWindow::StaysHome);
        checkGone(w);
    }

    void erasingReachesTheGameInAnotherWindow()
    {
        TestWindow one;
        const Person anna = one.addPerson(u"Annabelle"_s);
        TestWindow other(one.home());
        other.start(gameOf({anna, other.addPerson(u"Bo"_s)}, 1, 10));
        one.session().people().erase(anna.id);
        other.settle();
        QCOMPARE(other.text("turnTitle"), u"Player 1’s turn");
        other.playUntil();
        QCOMPARE(other.library().household().members.size(), 1U);
        QCOMPARE(other.games().at(0).save.setup.players[0], Player());
    }

    void aNewNameReachesEveryGameAndTheFaceStays()
    {
        TestWindow w;
        const Person typo = w.addPerson(u"Olivir"_s);
        w.start(duelOf(typo, 1));
        w.start(duelOf(typo, 2, 10));
        renameInGame(w, u"Olivier"_s);
        w.choose("changePlayers");
        VERIFY_CONTAINS(w.playerRow(0).accessibleName(), u"Olivier: ")

        w.openMyPage();
        VERIFY_CONTAINS(w.text("figures"), u" · 1 game · ")
        QVERIFY(w.find<RatingChart>());
        renameOnPage(w, u"Ollie <b>"_s);
        w.choose("home");
        w.press("continue");
        VERIFY_CONTAINS(w.playerRow(0).accessibleName(), u"Ollie <b>: ")
        QCOMPARE(w.session().people().all().size(), 1U);
        for (const Game &game : w.games()) {
            QCOMPARE(game.save.setup.players[0],
                     Player({u"Ollie <b>"_s, {}, typo.id, typo.portrait}));
            QCOMPARE(game.save.events, Events());
        }
    }

    void typingAnotherNameDoesNotGiveAwayALoss()
    {
        TestWindow w;
        const Person bob = w.addPerson(u"Bob"_s);
        const Person anna = w.addPerson(u"Anna"_s);
        w.start(duelOf(anna, 1, 58));
        renameInGame(w, u"Bob"_s);
        w.dialogs().confirm();
        w.choose("changePlayers");
        VERIFY_CONTAINS(w.dialogs().messages().last(), u"already called Bob")
        w.playUntil();
        QCOMPARE(w.session().people().withId(anna.id).rating.games, 1);
        QCOMPARE(w.session().people().withId(bob.id).rating.games, 0);
    }

    void onlyAFreeGameCanBeHandedToSomebodyElse()
    {
        TestWindow w;
        const Person bob = w.addPerson(u"Bob"_s);
        const Person anna = w.addPerson(u"Anna"_s);
        Game game = duelOf(anna, 1, 10);
        w.start(game);
        SetUpSteps::run(
            w, [](const SetUpSteps &steps) { QVERIFY(!steps.has("somebodyElse0")); },
            "changePlayers");

        game = game.freeCopy(newId());
        w.start(game);
        SetUpSteps::run(
            w,
            [](const SetUpSteps &steps) {
                QMenu *menu = steps.find<QPushButton>("somebodyElse0").menu();
                emit menu->aboutToShow();
                menu->actions().constFirst()->trigger();
            },
            "changePlayers");
        QCOMPARE(w.games().back().save.setup.players[0], bob.player());
        QVERIFY(w.model().events().has(Event::ChangedSeat) && w.member(u"Anna"_s).person == anna);
    }

    void changesInTwoWindowsBothHold()
    {
        TestWindow one;
        one.addPerson(u"Anna"_s);
        TestWindow other(one.home());
        other.openMyPage();
        const QString anna = one.member(u"Anna"_s).person.id;
        one.dialogs().stop();
        other.editPerson([&](QDialog &dialog) {
            one.session().people().edit(anna, [](Person &person) { person.name = u"Anne"_s; });
            dialog.findChildren<QAbstractButton *>(u"face"_s).at(4)->click();
            dialog.accept();
        });
        QCOMPARE(one.member(u"Anne"_s).person.portrait, 4);
    }

    void twoWhoNeverMetAreMerged()
    {
        TestWindow w;
        const Person typo = w.addPerson(u"Olivir"_s);
        const Person bo = w.addPerson(u"Bo"_s);
        const Person olivier = w.addPerson(u"Olivier"_s);
        w.start(duelOf(typo, 1));
        w.start(gameOf({olivier, bo}, 2));
        w.openMyPage();
        const auto merge = [](QDialog &dialog) {
            const SetUpSteps steps(dialog);
            QCOMPARE(steps.find<QListWidget>("others").count(), 1);
            QVERIFY(!steps.find<QWidget>("merge").isEnabled());
            QTRY_VERIFY(steps.find<QListWidget>("others").hasFocus());
            QTest::keyClick(&steps.find<QListWidget>("others"), Qt::Key_Space);
            steps.click("merge");
        };
        w.editPerson([&](QDialog &dialog) {
            w.dialogs().expect(merge);
            SetUpSteps(dialog).click("mergePerson");
        });
        QCOMPARE(w.text("remark"), u"2 in this list");
        VERIFY_CONTAINS(w.text("figures"), u" · 2 games · ")
        QCOMPARE(w.session().people().all().size(), 2U);
    }

    void aBackupMovesHouse()
    {
        TestWindow old;
        old.start(wonDuelOf(old.addPerson(u"Anna"_s), 1));
        old.set("options/patterns");
        old.dialogs().chooseFile(old.path("house"));
        old.choose("games");
        old.press("backUpButton");
        VERIFY_CONTAINS(old.text("note"), u"house.metrobackup")
        const Rating rating = old.member(u"Anna"_s).rating;
        old.dialogs().stop();

        TestWindow w;
        w.addPerson(u"Anna"_s);
        w.choose("games");
        w.dialogs().chooseFile(
            put(w.path("cut.metrobackup"), contentsOf(old.path("house.metrobackup")).first(9000)));
        w.dialogs().acknowledge();
        w.press("restoreButton");
        VERIFY_CONTAINS(w.dialogs().messages().last(), u"It is damaged. Nothing has been changed.")

        w.dialogs().chooseFile(old.path("house.metrobackup"));
        w.dialogs().acknowledge();
        w.dialogs().press(u"Merge"_s);
        w.press("restoreButton");
        VERIFY_CONTAINS(w.dialogs().messages().join(u' '), u"People added: 1. Games added: 1.")
        QVERIFY(w.member(u"Anna"_s).rating == rating && w.preferences().isOn(settings::patterns));
    }
};

METRO_SUITE(PeopleTest)

} // namespace metro::test

#include "people_test.moc"
