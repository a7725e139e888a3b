#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "tests/ui/set_up_steps.h"
#include "ui/common/portrait.h"

#include <QJsonDocument>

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
            const auto colours = steps.find<QWidget>("look3").findChildren<QPushButton *>();
            colours[static_cast<int>(Colour::Yellow)]->click();
            steps.pick("starter", 3);
            steps.pick("hands", 1);
            steps.pick("preset", 2);
        });
        QCOMPARE(namesAt(w), QStringList({u"Lou"_s, u"Mamie"_s, u"Anna"_s, u"Joris"_s}));
        QCOMPARE(w.model().people().size(), 4);
        QCOMPARE(w.position().seating().colourOf(0), Colour::Yellow);
        QCOMPARE(w.position().seating().colourOf(2), Colour::Green);
        QCOMPARE(w.position().rules().shortLines, ShortLines::Allowed);
        QVERIFY(w.turn().canAct() && w.action("options/openHands").isChecked());

        const Setup first = w.model().saved().setup;
        SetUpSteps::run(w, [](const SetUpSteps &) {});
        QCOMPARE(w.model().saved().setup, first);

        QString drawn;
        SetUpSteps::run(w, [&](const SetUpSteps &steps) {
            // Mamie leaves by her portrait, and Lou by the cross.
            steps.click("guest");
            steps.click("removeSeat0");
            steps.click("drawLots");
            drawn = steps.find<QComboBox>("starter").currentText();
            VERIFY_CONTAINS(steps.find<QComboBox>("starter").accessibleDescription(),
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
            steps.click("teamsTab");
            steps.pick("teams", 2);
            VERIFY_CONTAINS(steps.find<QLabel>("lineUp").text(), u"Team C: Player 3 and Player 6")
            QCOMPARE(steps.find<QLabel>("summary").text(), u"Three pairs");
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
            steps.click("headStartTab");
            VERIFY_CONTAINS(steps.find<QLabel>("grounds").text(), u"1 earlier game")
            steps.click("suggest");
        });
        QCOMPARE(w.position().score(1 - loser), 0);
        QVERIFY(w.position().score(loser) > 0);
        QVERIFY(w.position().score(loser) <= end.score(1 - loser) - end.score(loser));
    }

    void everyPaneFitsInEveryLanguage()
    {
        TestWindow w;
        w.preferences().setLastSetup(awkwardNames());
        for (const char *language : {"fr", "nl"}) {
            w.choose(language);
            SetUpSteps::run(w, [](const SetUpSteps &steps) {
                for (const char *tab :
                     {"variantsTab", "teamsTab", "headStartTab", "personalTab", "seriesTab"}) {
                    steps.click(tab);
                    QCOMPARE(steps.cutControls(), QStringList());
                }
            });
        }
    }
};
METRO_SUITE(SittingDownTest)

} // namespace metro::test

#include "sitting_down_test.moc"
