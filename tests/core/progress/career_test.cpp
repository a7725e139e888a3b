#include "core/engine/computer.h"
#include "core/model/session.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace metro::test {

/// From the games at a table to the rating.
class CareerTest : public QObject
{
    Q_OBJECT

    struct Home {
        QTemporaryDir folder;
        Preferences preferences{folder.filePath(u"settings.ini"_s)};
        Session session{preferences, folder.path()};

        Home() { session.computers().holdFor(preferences); }

        void playOn(int tiles, Level annasLevel)
        {
            GameModel &model = session.model();
            while (model.position().tilesLaid() < tiles && !model.position().isOver()) {
                const Seat seat = model.position().turn();
                model.play(chooseMove(model.view(seat), seat == 0 ? annasLevel : Level::Stop6, 1));
            }
        }
        void start(std::uint64_t deal)
        {
            session.document().start(SavedGame::start(against(Level::Stop6), shuffledDeck(deal)));
        }
        Rating rating()
        {
            session.people().reload();
            require(QTest::qWaitFor([this] { return !session.people().isLoading(); }, 60'000),
                    "read the games");
            return session.people().careerOf(u"Anna"_s).rating;
        }
    };

    /// Two wins, so that there is something to lose.
    static Rating establish(Home &home)
    {
        for (const int deal : {1, 2}) {
            home.start(deal);
            home.playOn(tileCount, Level::Stop9);
        }
        return home.rating();
    }

private slots:
    void winsEarnARatingAndStarsButNotOnAKnownDeal()
    {
        Home home;
        const Rating before = establish(home);
        QCOMPARE(before.games, 2);
        QVERIFY(before.stars[5] > 0 && before.opponent > Level::Stop6);
        home.start(1);
        home.playOn(tileCount, Level::Stop12);
        QCOMPARE(home.rating().elo, before.elo);
    }

    void walkingAwayFromALostGameDoesNotPay_data()
    {
        QTest::addColumn<QByteArray>("way");
        for (const char *way :
             {"new game", "undo", "undo and win", "give the seat away", "take the other seat"})
            QTest::newRow(way) << QByteArray(way);
    }

    void walkingAwayFromALostGameDoesNotPay()
    {
        QFETCH(const QByteArray, way);
        Home home;
        const Rating before = establish(home);
        home.start(3);
        home.playOn(52, Level::Stop1);
        GameModel &model = home.session.model();
        if (way.startsWith("undo"))
            model.goTo(0);
        if (way == "give the seat away")
            model.setPlayers({{u"Anna"_s, Level::Stop12}, {{}, Level::Stop6}});
        if (way == "take the other seat")
            model.setPlayers({{u"Anna"_s, {}}, {u"Bo"_s, {}}});
        if (way != "undo" && way != "new game")
            home.playOn(tileCount, Level::Stop12);
        home.start(4);
        const Rating after = home.rating();
        QCOMPARE(after.games, 3);
        QVERIFY(after.elo < before.elo - 50);
    }

    void theFirstReleasesRecordCarriesOver()
    {
        Home home;
        put(home.folder.filePath(u"record.json"_s),
            contentsOf(sourcePath("tests/saves/record-v1.json"))
                .replace("\"assisted\":true", "\"assisted\":false"));
        home.rating();
        const Career zoe = home.session.people().careerOf(home.session.people().current().id);
        QCOMPARE(zoe.name, u"Zoë");
        QCOMPARE(QList({zoe.games, zoe.wins, zoe.bestScore, zoe.longestLine, zoe.rating.games}),
                 QList({1, 1, 97, 21, 1}));
    }

    void aTypedNameFindsItsProfileAndNeverAFormerOne()
    {
        const Profiles profiles{{{u"Anna"_s, u"Anne"_s, 3}, {u"#1"_s, u"Bo"_s}}, {}};
        const Players table = profiles.seated(
            {{{}, {}}, {u"Anna"_s, {}}, {u" Anne"_s, {}}, {u"Anne"_s, {}}, {u"Cy"_s, {}}});
        QCOMPARE(personsOf(table),
                 QStringList({u"#1*"_s, u"Anna*"_s, u"Anna"_s, u"Anne"_s, u"Cy"_s}));
        QCOMPARE(table[2].portrait, 3);
    }
};

METRO_SUITE(CareerTest)

} // namespace metro::test

#include "career_test.moc"
