#include "core/storage/record.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace metro::test {

class RecordTest : public QObject
{
    Q_OBJECT

    QStringList m_reports;
    Report m_report = [this](const QString &text) { m_reports << text; };
    QByteArray m_earlier = contentsOf(sourcePath("tests/saves/record-v1.json"));

private slots:
    void init() { m_reports.clear(); }

    void aGameCountsOnceWithItsFirstEndingAndItsMoves()
    {
        const QTemporaryDir folder;
        const Record record(folder.path());
        SavedGame game = randomGame(people(2), 1);
        game.id.clear();
        record.add(game, QDate(2026, 1, 2), m_report);
        record.add(game, QDate(2026, 1, 3), m_report);
        const std::vector<RecordedGame> games = record.games(m_report);
        QCOMPARE(games.size(), 1U);
        QCOMPARE(games[0].date, QDate(2026, 1, 2));
        QVERIFY(games[0].deck == game.deck && games[0].rules == game.setup.rules);
        QCOMPARE(record.movesOf(games[0].id, m_report), game);
    }

    void theOrderNeedsNeitherTheClockNorTheCounter()
    {
        const QTemporaryDir folder;
        const Record record(folder.path());
        QStringList ids;
        for (int day = 9; day > 0; --day) {
            const SavedGame game = randomGame(people(2), day);
            record.add(game, QDate(2026, 1, day), m_report);
            ids << game.id;
            if (day == 5)
                put(folder.filePath(u"record/order.json"_s), "");
        }
        for (const RecordedGame &game : record.games(m_report))
            QCOMPARE(game.id, ids.takeFirst());
        QVERIFY(ids.isEmpty());
        QCOMPARE(m_reports.size(), 1);
    }

    void aLaterReleasesFilesStayAndAreReported()
    {
        for (const QByteArray &newer : {QByteArray(m_earlier).replace(":1}", ":9}"),
                                        QByteArray(m_earlier).replace("casual", "stop99")}) {
            const QTemporaryDir folder;
            const Record record(folder.path());
            const QString list = put(folder.filePath(u"record.json"_s), newer);
            const QString game = put(folder.filePath(u"record/a.metro"_s), "{\"version\": 9}");
            record.add(randomGame(people(2), 1), QDate(2026, 1, 2), m_report);
            m_reports.clear();
            QCOMPARE(record.games(m_report).size(), 1U);
            QCOMPARE(m_reports.filter(u"Cannot open"_s).size(), 2);
            record.revise([](const RecordedGame &) { return false; }, m_report);
            QCOMPARE(contentsOf(list), newer);
            QCOMPARE(contentsOf(game), "{\"version\": 9}");
        }
    }

    void aRecordAtItsOldLimitTakesMoreGames()
    {
        const QTemporaryDir folder;
        const Record record(folder.path());
        const QByteArray name = '"' + QByteArray((16 << 20) - m_earlier.size(), 'x') + "6f1c";
        put(folder.filePath(u"record.json"_s), QByteArray(m_earlier).replace("\"6f1c", name));
        for (const int seed : {1, 2})
            record.add(randomGame(people(2), seed), QDate(2026, 1, 2), m_report);
        QCOMPARE(record.games(m_report).size(), 3U);
        QCOMPARE(m_reports, QStringList());
    }

    void onePersonIsRenamedOrErasedAndTheOldFileIsKept()
    {
        const QTemporaryDir folder;
        const Record record(folder.path());
        const QString original = put(folder.filePath(u"record.json"_s), m_earlier);
        SavedGame zoe = randomGame({{{u"Zoë"_s, {}}, {{}, Level::Casual}}, {}}, 1);
        record.add(zoe, QDate(2026, 1, 2), m_report);
        record.add(randomGame(against(Level::Casual), 2), QDate(2026, 1, 2), m_report);
        const Player renamed{u"Zoé"_s, {}, u"p1"_s};
        record.revise(
            [&](RecordedGame &game) {
                if (game.results[0].person == u"Zoë")
                    game.results[0].player = renamed;
                return true;
            },
            m_report);
        zoe.setup.players[0] = renamed;
        QCOMPARE(record.movesOf(zoe.id, m_report), zoe);
        QCOMPARE(record.games(m_report).at(0).results[0].person, u"p1");

        record.revise([](const RecordedGame &game) { return !game.hasPerson(u"p1"_s); }, m_report);
        QCOMPARE(record.games(m_report).size(), 1U);
        QVERIFY(record.games(m_report)[0].hasPerson(u"Anna"_s));
        QCOMPARE(contentsOf(original), m_earlier);
    }
};
METRO_SUITE(RecordTest)

} // namespace metro::test

#include "record_test.moc"
