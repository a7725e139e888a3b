#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "tests/ui/set_up_steps.h"
#include "ui/common/portrait.h"

#include <QJsonDocument>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace metro::test {

class SittingDownTest : public QObject
{
    Q_OBJECT

    static QStringList namesAt(TestWindow &w)
    {
        QStringList names;
        for (const Player &player : w.model().players())
            names << player.name;
        return names;
    }

private slots:
    void fourKnownPeopleStartInThreeClicks()
    {
        TestWindow w({}, {}, TestWindow::StaysHome);
        for (const QString &name : SetUpSteps::family())
            w.addPerson(name);
        w.dialogs().expect([](QDialog &dialog) {
            SetUpSteps(dialog).click("group");
            SetUpSteps(dialog).click("start");
        });
        w.press("setUp");
        QCOMPARE(namesAt(w), SetUpSteps::family());
        QVERIFY(w.find("reveal"));

        // What release 1.0.0 needs to open it.
        const QJsonDocument save =
            QJsonDocument::fromJson(SaveFormat::serialise(w.model().saved()));
        QCOMPARE(save[u"version"], 1);
    }

    void fourNewPeopleWithTheirWishesStartInFifteenClicks()
    {
        TestWindow w({}, {}, TestWindow::StaysHome);
        // These are 15 clicks, if a choice from a list counts as two.
        w.dialogs().expect([](QDialog &dialog) {
            const SetUpSteps steps(dialog);
            const auto type = [&dialog](const QString &text) {
                QTest::keyClicks(dialog.focusWidget(), text);
            };
            for (Seat seat = 0; seat < 4; ++seat) {
                if (seat > 0)
                    steps.click(seat == 1 ? "name1" : "addSeat" + QByteArray::number(seat));
                type(SetUpSteps::family().at(seat));
                steps.pickPicture("face", 11 - seat);
                if (seat == 1) {
                    steps.pick("language", steps.find<QComboBox>("language").findData(u"fr"_s));
                    steps.click("largeText");
                }
            }
            steps.click("headStart");
            QTRY_COMPARE(steps.find<QSpinBox>("headStart").findChild<QLineEdit *>()->selectedText(),
                         u"0");
            type(u"12"_s);
            steps.pick("games", 3);
            steps.click("start");
        });
        w.press("setUp");
        QCOMPARE(namesAt(w), SetUpSteps::family());
        QVERIFY(w.member(u"Mamie"_s).person.viewer == Viewer({u"fr"_s, true}));
        QCOMPARE(w.member(u"Anna"_s).person.portrait, 11);
        QCOMPARE(w.member(u"Lou"_s).person.portrait, 8);
        QCOMPARE(w.position().score(3), 12);
        QCOMPARE(w.session().document().series().value().length, 3);
    }

    void enterGoesToTheNextSeatAndNoComputerSitsDownUnasked()
    {
        TestWindow w;
        SetUpSteps::run(w, [](const SetUpSteps &steps) {
            const QWidget *dialog = steps.find<QWidget>("start").window();
            QTest::keyClicks(dialog->focusWidget(), u"Anna"_s);
            steps.pickPicture("face", 5);
            for (const QString &keys : {u"\r"_s, u"Bo\r"_s, u"L"_s, u"ou\r"_s, u"\r"_s, u"Jo"_s})
                QTest::keyClicks(dialog->focusWidget(), keys);
        });
        QCOMPARE(namesAt(w), QStringList({u"Anna"_s, u"Bo"_s, u"Lou"_s, u"Jo"_s}));
        QCOMPARE(w.model().people().size(), 4);
    }

    void youSitDownAndAComputerHasItsOwnName()
    {
        TestWindow w;
        w.preferences().setLastSetup(people(2));
        w.addPerson(u"Anna"_s);
        SetUpSteps::run(w, [](const SetUpSteps &steps) {
            QTest::keyClicks(&steps.find<QLineEdit>("name1"), u"Luc"_s);
            steps.pick("kind1", 3);
        });
        QCOMPARE(Narrator(w.model().players()).names(SeatSet(3)), u"Anna and Gaston");
    }

    void theFirstPersonKeepsThePortraitThatWasShown()
    {
        TestWindow w;
        const int shown = w.session().people().current().person.portrait;
        SetUpSteps::run(w, [](const SetUpSteps &steps) { steps.typeNames({u"Koen"_s}); });
        QCOMPARE(w.member(u"Koen"_s).person.portrait, shown);
    }

    void somebodyWhoPlayedAloneWithoutANameKeepsTheirRating()
    {
        TestWindow w;
        const Person unnamed = w.addPerson({});
        w.addPerson(u"Bo"_s);
        w.session().people().makeCurrent(unnamed.id);
        w.start(wonDuelOf(unnamed, 1));
        w.catchUp();
        SetUpSteps::run(w, [](const SetUpSteps &steps) {
            const auto guests =
                steps.find<QWidget>("start").window()->findChildren<QAbstractButton *>(u"guest"_s);
            QCOMPARE(guests.size(), 2);
            QVERIFY(guests[0]->isChecked());
            guests[1]->click();
            QTest::keyClicks(&steps.find<QLineEdit>("name0"), u"Anna"_s);
        });
        QCOMPARE(namesAt(w), QStringList({u"Anna"_s, u"Bo"_s}));
        QCOMPARE(w.session().people().all().size(), 2);
        QCOMPARE(w.member(u"Anna"_s).person.id, unnamed.id);
        QCOMPARE(w.member(u"Anna"_s).rating.games, 1);
    }

    void typingANameNeverChangesThePortrait()
    {
        TestWindow w;
        w.addPerson(u"Ann"_s);
        w.addPerson(u"Bo"_s);
        int offered = -1;
        SetUpSteps::run(w, [&offered](const SetUpSteps &steps) {
            const auto faces =
                steps.find<QWidget>("start").window()->findChildren<QAbstractButton *>(u"face"_s);
            offered = static_cast<int>(std::ranges::find_if(faces, &QAbstractButton::isChecked)
                                       - faces.begin());
            QTest::keyClicks(&steps.find<QLineEdit>("name1"), u"Anna"_s);
        });
        QCOMPARE(w.member(u"Anna"_s).person.portrait, offered);
        QVERIFY(offered != w.member(u"Ann"_s).person.portrait);
    }

    void renamingAGuestChangesNobodysFace()
    {
        TestWindow w;
        w.start({randomGame(people(6), 1, 4), {}});
        const auto faces = [&w] {
            QList<int> all;
            for (Seat seat = 0; seat < 6; ++seat)
                all << faceAt(w.model().players(), seat);
            return all;
        };
        const QList<int> before = faces();
        SetUpSteps::run(
            w,
            [](const SetUpSteps &steps) {
                QTest::keyClicks(&steps.find<QLineEdit>("name0"), u"x"_s);
            },
            "changePlayers");
        QVERIFY(w.model().players().front().name.contains(u'x'));
        QCOMPARE(faces(), before);
    }

    void everybodyKeepsTheFaceThatTheySatDownWith()
    {
        QCOMPARE(faceAt({{u"Anna"_s, {}}}, 0), faceAt({{u"Lou"_s, {}}}, 0));
        TestWindow w;
        SetUpSteps::run(w, [](const SetUpSteps &steps) { steps.typeNames(SetUpSteps::family()); });
        QSet<int> faces;
        for (const Member &member : w.session().people().all())
            faces << faceAt({member.person.player()}, 0);
        QCOMPARE(faces.size(), 4);
    }

    void seatsColoursAndTheStarterAreChosenAndOfferedAgain()
    {
        TestWindow w;
        SetUpSteps::run(w, [](const SetUpSteps &steps) {
            steps.typeNames(SetUpSteps::family());
            steps.click("later0");
            steps.click("look3");
            steps.pickPicture("colour", static_cast<int>(Colour::Yellow));
            steps.pick("starter", 3);
            steps.pick("hands", 1);
            steps.chooseRule("rotation");
            steps.chooseRule("allowed");
        });
        QCOMPARE(namesAt(w), QStringList({u"Lou"_s, u"Mamie"_s, u"Anna"_s, u"Joris"_s}));
        QCOMPARE(w.model().people().size(), 4);
        QCOMPARE(w.position().seating().colourOf(0), Colour::Yellow);
        QCOMPARE(w.position().seating().colourOf(2), Colour::Green);
        QCOMPARE(w.position().rules(), Rules({true, 1, ShortLines::Allowed}));
        QVERIFY(w.turn().canAct() && w.preferences().isOn(settings::openHands));

        const Setup first = w.model().saved().setup;
        SetUpSteps::run(w, [](const SetUpSteps &) {});
        QCOMPARE(w.model().saved().setup, first);

        QString drawn;
        SetUpSteps::run(w, [&](const SetUpSteps &steps) {
            // Mamie leaves by her portrait, and Lou by the cross.
            steps.click("guest");
            steps.click("removeSeat0");
            steps.pick("starter", 2);
            drawn = steps.find<QComboBox>("starter").currentText();
            VERIFY_CONTAINS(steps.find<QLabel>("explanation").text(),
                            u"The lot falls on "_s + drawn)
        });
        QCOMPARE(namesAt(w).size(), 2);
        QCOMPARE(namesAt(w).first(), drawn);
        QVERIFY(namesAt(w).contains(u"Anna"_s) && namesAt(w).contains(u"Joris"_s));
    }

    void anErasedPersonIsNotOfferedAgain()
    {
        TestWindow w;
        SetUpSteps::run(w, [](const SetUpSteps &steps) { steps.typeNames(SetUpSteps::family()); });
        w.session().people().erase(w.member(u"Joris"_s).person.id);
        SetUpSteps::run(w, [](const SetUpSteps &) {});
        QCOMPARE(namesAt(w), QStringList({u"Anna"_s, u"Mamie"_s, QString(), u"Lou"_s}));
        QCOMPARE(w.session().people().all().size(), 3);
    }

    void cancellingKeepsNobody()
    {
        TestWindow w;
        w.dialogs().expect([](QDialog &dialog) {
            SetUpSteps(dialog).typeNames(SetUpSteps::family());
            dialog.reject();
        });
        w.choose("new");
        QCOMPARE(w.session().people().all().size(), 1);
    }

    void teamsLapseWhenTheTableNoLongerDivides()
    {
        TestWindow w;
        w.preferences().setLastSetup(people(6));
        SetUpSteps::run(w, [](const SetUpSteps &steps) {
            steps.pick("teams", 2);
            VERIFY_CONTAINS(steps.find<QLabel>("explanation").text(), u"· Player 3 and Player 6.")
            steps.click("removeSeat5");
        });
        QCOMPARE(w.position().playerCount(), 5);
        QVERIFY(!w.model().players().front().team);
    }

    void aHeadStartIsSuggestedFromEarlierGames()
    {
        TestWindow w;
        const Setup setup{{w.addPerson(u"Anna"_s).player(), w.addPerson(u"Lou"_s).player()}, {}};
        SavedGame game = randomGame(setup, 3);
        const Position end = game.stateAtCursor().position();
        const Seat loser = end.ranking().back();
        const Move last = game.moves.back();
        game.moves.pop_back();
        --game.cursor;
        w.start({game});
        w.playByMouse(last);
        w.preferences().setLastSetup(setup);
        SetUpSteps::run(w, [](const SetUpSteps &steps) {
            steps.click("suggest");
            VERIFY_CONTAINS(steps.find<QLabel>("explanation").text(), u"1 earlier game")
        });
        QCOMPARE(w.position().score(1 - loser), 0);
        QVERIFY(w.position().score(loser) > 0);
        QVERIFY(w.position().score(loser) <= end.score(1 - loser) - end.score(loser));
    }

    void everythingFitsInEveryLanguage()
    {
        TestWindow w;
        w.preferences().setLastSetup(awkwardNames());
        for (const char *language : {"fr", "nl"}) {
            w.choose(language);
            SetUpSteps::run(w, [](const SetUpSteps &steps) {
                QCOMPARE(steps.cutControls().join(u' '), QString());
            });
        }
    }
};
METRO_SUITE(SittingDownTest)

} // namespace metro::test

#include "sitting_down_test.moc"
