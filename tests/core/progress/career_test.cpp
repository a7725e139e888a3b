#include "core/progress/career.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

using namespace Qt::StringLiterals;

namespace metro::test {

class CareerTest : public QObject
{
    Q_OBJECT

    static RecordedGame annaAgainst(Level level, bool won, bool assisted = false)
    {
        return {{},
                {},
                assisted,
                {{{u"Anna"_s, {}}, won ? 90 : 40, won ? 20 : 31, won}, {{{}, level}, 60, 9, !won}}};
    }

private slots:
    void addsUpByNameAndLevel()
    {
        const auto careers =
            careersOf({annaAgainst(Level::Casual, true, true), annaAgainst(Level::Expert, false)});
        QCOMPARE(careers.size(), 1U);
        const Career &anna = careers[0];
        QCOMPARE(QList({anna.total.games, anna.total.wins, anna.assistedGames, anna.bestScore,
                        anna.longestLine}),
                 QList({2, 1, 1, 90, 31}));
        QCOMPARE(anna.againstLevel[1].wins, 1);
        QCOMPARE(anna.againstLevel[3].games, 1);
    }

    void suggestsMovingUpAfterThreeCleanWins()
    {
        std::vector games(2, annaAgainst(Level::Casual, true));
        games.push_back(annaAgainst(Level::Casual, true, true));
        QCOMPARE(careersOf(games)[0].suggestedLevel, std::nullopt);
        games.push_back(annaAgainst(Level::Casual, true));
        QCOMPARE(careersOf(games)[0].suggestedLevel, Level::Skilled);
        games.push_back(annaAgainst(Level::Skilled, false));
        QCOMPARE(careersOf(games)[0].suggestedLevel, std::nullopt);
    }

    void aDamagedRecordIsSetAsideAndAGameCountsOnce()
    {
        const QTemporaryDir folder;
        const Record record(put(folder.filePath(u"record.json"_s), "{\"version\": 1, \"gam"));
        SavedGame game = randomGame(people(2), 1);
        game.id.clear();
        record.add(RecordedGame::of(game, QDate(2026, 1, 2)));
        record.add(RecordedGame::of(game, QDate(2026, 1, 3)));
        QCOMPARE(record.games().size(), 1U);
        QCOMPARE(record.games()[0].date, QDate(2026, 1, 2));
        QCOMPARE(QDir(folder.path()).entryList({u"record.json.damaged-*"_s}).size(), 1);
    }
};
METRO_SUITE(CareerTest)

} // namespace metro::test

#include "career_test.moc"
