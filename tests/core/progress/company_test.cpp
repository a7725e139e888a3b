#include "core/engine/ladder.h"
#include "core/progress/company.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace metro::test {

class CompanyTest : public QObject
{
    Q_OBJECT

    static std::optional<int> elo(int stop) { return eloOf(stopAt(stop)); }

private slots:
    void theWeakerGetMoreAndTheBestNothing()
    {
        const std::vector<int> points =
            HeadStarts::suggestedFor(people(4).players, {elo(5), elo(13), elo(1), {}}, {}).points;
        QVERIFY(points[2] > points[0] && points[0] > 0);
        QCOMPARE(QList({points[1], points[3]}), QList({0, 0}));
        QVERIFY(!HeadStarts::suggestedFor(people(2).players, {elo(5), {}}, {}).hasGrounds());
    }

    void evenTeamsNeedNone()
    {
        Players players = people(4).players;
        for (Seat seat = 0; seat < 4; ++seat)
            players[seat].team = seat % 2;
        QCOMPARE(HeadStarts::suggestedFor(players, {elo(1), elo(9), elo(9), elo(1)}, {}).points,
                 std::vector(4, 0));
    }

    void theWidestGapStaysWithinWhatASaveHolds()
    {
        QCOMPARE(HeadStarts::suggestedFor(people(2).players, {elo(1), 4000}, {}).points,
                 std::vector({maxHeadStart, 0}));
    }
};
METRO_SUITE(CompanyTest)

} // namespace metro::test

#include "company_test.moc"
