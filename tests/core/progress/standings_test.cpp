#include "core/text/series_text.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"

using namespace Qt::StringLiterals;

namespace metro::test {

class StandingsTest : public QObject
{
    Q_OBJECT

    /// Each letter of @p names is a person.
    static void addGame(Series &series, const QString &names, const std::vector<int> &scores,
                        int teams = 0)
    {
        std::vector<int> totals(teams > 0 ? teams : scores.size());
        for (std::size_t seat = 0; seat < scores.size(); ++seat)
            totals[seat % totals.size()] += scores[seat];
        Game game;
        for (Seat seat = 0; seat < names.size(); ++seat) {
            game.save.setup.players.push_back(
                {.name = names.at(seat),
                 .computer = {},
                 .person = names.at(seat),
                 .team = teams > 0 ? std::optional(seat % teams) : std::nullopt});
            game.results.push_back(
                {scores[seat], 0, totals[seat % totals.size()] == std::ranges::max(totals)});
        }
        series.add(game);
    }

    static QString rankingOf(const Series &series)
    {
        QStringList parts;
        for (const Standings::Entrant &entrant : Standings::of(series).entrants)
            parts << u"%1.%2 %3"_s.arg(entrant.place).arg(entrant.player.name).arg(entrant.figure);
        return parts.join(u", ");
    }

private slots:
    void theSameTableAddsItsScoresUpInAnyOrderOfSeats()
    {
        Series series;
        addGame(series, u"ABC"_s, {60, 50, 40});
        addGame(series, u"CAB"_s, {70, 10, 20});
        QCOMPARE(rankingOf(series), u"1.C 110, 2.A 70, 2.B 70");
        QCOMPARE(SeriesText(series).method(), QString());
    }

    void aSmallTablesHighScoresGiveNoAdvantage()
    {
        Series series;
        addGame(series, u"ABCD"_s, {30, 40, 50, 50});
        addGame(series, u"AB"_s, {150, 140});
        QCOMPARE(rankingOf(series), u"1.C 133, 1.D 133, 3.A 100, 4.B 33");
    }

    void aWinCountsForMoreThanAnAbsence()
    {
        Series series;
        addGame(series, u"ABC"_s, {20, 30, 10});
        addGame(series, u"BC"_s, {10, 20});
        QCOMPARE(rankingOf(series), u"1.B 100, 1.C 100, 3.A 100");
    }

    void teamsAreRankedWholeUntilPartnersChange()
    {
        Series series;
        addGame(series, u"ABCD"_s, {10, 20, 30, 40}, 2);
        addGame(series, u"BCDA"_s, {1, 2, 3, 4}, 2);
        QCOMPARE(rankingOf(series), u"1.B 64, 1.D 64, 2.A 46, 2.C 46");
        addGame(series, u"ACBD"_s, {9, 1, 9, 1}, 2);
        QCOMPARE(rankingOf(series), u"1.A 200, 1.B 200, 3.C 100, 3.D 100");
    }

    void everyComplimentIsTrueOfItsPlayer()
    {
        for (int deal = 0; deal < 10; ++deal) {
            Series series{newId(),
                          gameOf({{u"a"_s}, {u"b"_s}, {u"c"_s}, {u"d"_s}}, 1, 0).save.setup,
                          10U * deal};
            for (int round = 0; round < 3; ++round) {
                Game game = playedOn(series.nextGame());
                game.settle();
                series.add(game);
            }
            const QStringList compliments = SeriesText(series).compliments();
            QCOMPARE(compliments.size(), 4);
            QList<int> longest;
            for (const Standings::Entrant &entrant : Standings::of(series).entrants) {
                longest << 0;
                for (int round = 0; round < 3; ++round)
                    longest.last() = std::max(
                        longest.last(),
                        series.games[round].results[entrant.results[round]->seat].longestLine);
            }
            for (int index = 0; index < 4; ++index) {
                QCOMPARE(compliments[index].contains(u"longest line"),
                         index == longest.indexOf(std::ranges::max(longest)));
                if (compliments[index].contains(u"passages"))
                    VERIFY_CONTAINS(compliments[index], u" %1 passages"_s.arg(longest[index]))
            }
        }
    }
};

METRO_SUITE(StandingsTest)

} // namespace metro::test

#include "standings_test.moc"
