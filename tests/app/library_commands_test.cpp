#include "core/progress/ways_to_play.h"
#include "core/storage/library/rewards.h"
#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_library.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace metro::test {

/// The real program, on a library that something else has open.
class LibraryCommandsTest : public QObject
{
    Q_OBJECT

    struct House {
        Run metro(const QStringList &arguments) const
        {
            return run(metroProgram(), arguments, {}, environmentOf(home.path()));
        }

        QJsonArray lines(const QString &command) const
        {
            const Run answer = metro({command, u"--json"_s});
            require(answer.status == 0, "list the library");
            return QJsonDocument::fromJson(
                       '[' + answer.output.trimmed().replace(u'\n', u',').toUtf8() + ']')
                .array();
        }

        QTemporaryDir home;
        TestLibrary library{home.path(), ".local/share/metro"};
    };

private slots:
    void init() { SKIP_WITHOUT_LINUX("folders that follow HOME"); }

    void anEmptyLibraryPrintsNothing()
    {
        const House house;
        for (const QString &command : {u"people"_s, u"games"_s}) {
            const Run answer = house.metro({command, u"--json"_s});
            QCOMPARE(answer.status, 0);
            QCOMPARE(answer.output + answer.errors, QString());
            QCOMPARE(house.metro({command, u"file"_s}).status, 2);
        }
    }

    void peopleAndGamesAreListedAndMoveHouse()
    {
        House house;
        put(house.home.filePath(u".local/share/metro/record.json"_s),
            contentsOf(sourcePath("tests/saves/record-v1.json")));
        const Person anna = house.library.add(u"Anna"_s);
        const Game resigned = house.library.keep(duelOf(anna, 1, 20).resigned());
        house.library.keep(playedOn(dailyGame({anna}, {2027, 3, 22})));
        house.library.keep({randomGame(people(3), 1, 5)});
        house.library.write([&](Database &db) {
            library::notePuzzle(db, anna.id, u"build-001"_s, Solved::Alone);
            library::notePuzzle(db, anna.id, u"build-002"_s, Solved::NotYet);
        });

        const QJsonArray people = house.lines(u"people"_s);
        QVERIFY(people[0][u"name"] == u"Zoë"_s && people[0][u"rating"].isNull());
        QCOMPARE(people[1].toObject(), QJsonObject({{u"id"_s, anna.id},
                                                    {u"name"_s, u"Anna"_s},
                                                    {u"rating"_s, resigned.reward->step.elo},
                                                    {u"puzzles"_s, 1},
                                                    {u"days"_s, 1}}));
        const QJsonArray games = house.lines(u"games"_s);
        QVERIFY(games[0][u"save"].isNull() && games[0][u"scores"][0] == 97
                && games[0][u"origin"] == u"ladder"_s);
        QVERIFY(games[1][u"finished"] == true && games[1][u"resigned"] == 0
                && games[1][u"save"] == SaveFormat::toJson(resigned.save));
        QVERIFY(games[2][u"origin"] == u"daily"_s && games[2][u"resigned"].isUndefined());
        QVERIFY(games[3][u"origin"] == u"free"_s && games[3][u"finished"] == false);
        VERIFY_CONTAINS(house.metro({u"games"_s}).output, u"Rated duel\tresigned\tAnna: ")

        const QString backup = house.home.filePath(u"house.metrobackup"_s);
        QCOMPARE(house.metro({u"backup"_s, u"--output"_s, backup}).status, 0);
        const House other;
        for (const QString &said : {u"Games added: 4."_s, u"here already"_s}) {
            VERIFY_CONTAINS(other.metro({u"restore"_s, backup}).output, said)
            QCOMPARE(other.lines(u"people"_s), people);
            QCOMPARE(other.lines(u"games"_s), games);
        }
    }

    void aBadFileOrANewerLibraryIsRefusedWithItsCause()
    {
        House house;
        const QString save = put(house.home.filePath(u"a.metro"_s),
                                 contentsOf(sourcePath("tests/saves/save-v1.metro")));
        for (const QStringList &arguments :
             {QStringList{u"restore"_s, save}, {u"backup"_s, u"--output"_s, save}}) {
            const Run answer = house.metro(arguments);
            QCOMPARE(answer.status, 1);
            VERIFY_CONTAINS(answer.errors, u"not a backup")
        }
        house.library.write([](Database &db) { db.run("PRAGMA user_version = 9"); });
        for (const QStringList &arguments : {QStringList{u"people"_s},
                                             {u"games"_s},
                                             {u"restore"_s, save},
                                             {u"backup"_s, u"--output"_s, save + u"backup"_s}}) {
            const Run answer = house.metro(arguments);
            QCOMPARE(answer.status, 1);
            VERIFY_CONTAINS(answer.errors, u"version 9")
        }
    }

    void aStandingBeforeHelpAbortsNothingWhateverTheTable()
    {
        House house;
        QStringList arguments{u"rate"_s, u"--json"_s, u"--name=Zoë"_s};
        for (int count = minPlayers; count <= maxPlayers; ++count) {
            for (const int seat : {-1, 0, 1, 5}) {
                Setup setup = people(count);
                setup.players[count - 1].name = u"Zoë"_s;
                QJsonObject save = SaveFormat::toJson(randomGame(setup, count));
                save.insert(u"beforeHelp", QJsonObject{{u"person"_s, u"Zoë"_s},
                                                       {u"seat"_s, seat},
                                                       {u"opponent"_s, u"stop3"_s},
                                                       {u"lead"_s, -5000},
                                                       {u"tilesLeft"_s, 60}});
                const QByteArray bytes = QJsonDocument(save).toJson();
                arguments << put(house.home.filePath(QString::number(arguments.size())), bytes);
                QVERIFY(
                    house.library.keep({SaveFormat::parse(bytes), Origin::ladder()}).isFinished());
            }
        }
        const Run answer = house.metro(arguments);
        QCOMPARE(answer.status, 0);
        VERIFY_CONTAINS(answer.errors, u"no duel")
    }
};

METRO_SUITE(LibraryCommandsTest)

} // namespace metro::test

#include "library_commands_test.moc"
