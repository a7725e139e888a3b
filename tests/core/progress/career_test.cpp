#include "core/progress/career.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace metro::test {

class CareerTest : public QObject
{
    Q_OBJECT

    static RecordedGame annaAgainst(Level level, bool won, bool assisted = false)
    {
        return {{},
                {},
                {{{u"Anna"_s, {}}, u"Anna"_s, won ? 90 : 40, won ? 20 : 31, won, assisted},
                 {{{}, level}, {}, 60, 9, !won}}};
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
};
METRO_SUITE(CareerTest)

} // namespace metro::test

#include "career_test.moc"
