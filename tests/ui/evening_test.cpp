#include "core/progress/daily_deal.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/ui/set_up_steps.h"

#include "core/progress/ways_to_play.h"
#include "core/storage/library/series.h"
#include "tests/support/test_library.h"
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace metro::test {

class EveningTest : public QObject
{
    Q_OBJECT

    static constexpr std::uint64_t firstDeal = 70;

    /// Plays the game on the table by mouse, as far as @p tiles.
    static void playUpTo(TestWindow &w, int game, int tiles = tileCount)
    {
        const SavedGame script = randomGame(w.model().saved().setup, firstDeal + game, tiles);
        for (int index = w.model().cursor(); index < script.cursor && !w.position().isOver();
             ++index)
            w.playByMouse(script.moves[index]);
    }

    static void seatTheFamily(const SetUpSteps &steps)
    {
        steps.typeNames(SetUpSteps::family());
        QTest::keyClicks(&steps.find<QLineEdit>("dealNumber"), QString::number(firstDeal));
        steps.pick("teams", 1);
        steps.find<QSpinBox>("headStart").setValue(12);
        steps.click("look1");
        steps.pick("language", steps.find<QComboBox>("language").findData(u"fr"_s));
        steps.pick("games", 3);
    }

private slots:
    void theStandingsKnowThatAGameHasBegun()
    {
        TestWindow w;
        SetUpSteps::run(w, [](const SetUpSteps &steps) {
            steps.typeNames({u"Anna"_s, u"Lou"_s});
            steps.pick("games", 3);
        });
        w.choose("series");
        VERIFY_CONTAINS(w.text("seriesProgress"), u"Anna starts")
        w.press("nextGame");
        w.playUntil(1);
        w.choose("series");
        QTRY_COMPARE(w.find<QPushButton>("nextGame")->text(), u"Continue game 1");
        QVERIFY(!w.text("seriesProgress").contains(u"starts"));
    }

    void aChildLeavesAnUncleJoinsAndEachKeepsTheirOwn()
    {
        TestWindow w;
        SetUpSteps::run(w, [](const SetUpSteps &steps) {
            steps.typeNames({u"Anna"_s, u"Mamie"_s, u"Lou"_s});
            QTest::keyClicks(&steps.find<QLineEdit>("dealNumber"), QString::number(firstDeal));
            steps.pick("games", 3);
        });
        QList<QMap<QString, int>> scores;
        const auto finish = [&] {
            playUpTo(w, static_cast<int>(scores.size()));
            scores.emplace_back();
            for (Seat seat = 0; seat < w.position().playerCount(); ++seat)
                scores.back()[w.model().players()[seat].name] = w.position().score(seat);
            w.press("nextButton");
        };
        finish();
        w.press("nextGame");
        finish();
        // Lou would begin the third game. Two others come, so the table grows too.
        w.dialogs().expect([](QDialog &dialog) {
            const SetUpSteps steps(dialog);
            steps.click("removeSeat0");
            for (const auto &[seat, name] : {std::pair("2"_ba, u"Oscar"_s), {"3"_ba, u"Zoe"_s}}) {
                steps.click("addSeat" + seat);
                QTest::keyClicks(&steps.find<QLineEdit>("name" + seat), name);
            }
            steps.find<QSpinBox>("headStart").setValue(15);
            steps.click("start");
        });
        w.press("changeTable");
        QCOMPARE(w.model().players().back().headStart, 15);
        finish();
        QCOMPARE(scores.back().keys(), u"Anna Mamie Oscar Zoe"_s.split(u' '));
        QCOMPARE(w.window().findChildren<QLabel *>(u"compliment"_s).size(), 5);

        const auto placePoints = [](const QMap<QString, int> &game, const QString &name) {
            double beaten = -0.5;
            for (const int score : game)
                beaten += score < game.value(name) ? 1 : (score == game.value(name) ? 0.5 : 0);
            return game.contains(name) ? qRound(100 * beaten / static_cast<double>(game.size() - 1))
                                       : 50;
        };
        QMap<QString, int> totals;
        QStringList names = u"Anna Mamie Lou Oscar Zoe"_s.split(u' ');
        for (const QString &name : std::as_const(names)) {
            for (const auto &game : std::as_const(scores))
                totals[name] += placePoints(game, name);
        }
        std::ranges::stable_sort(names, std::greater(), [&](const QString &name) {
            const auto isWon = [&](const QMap<QString, int> &game) {
                return game.value(name, -1) == std::ranges::max(game.values());
            };
            return std::pair(totals[name], std::ranges::count_if(scores, isWon));
        });
        VERIFY_CONTAINS(w.text("seriesTitle"), names.front())

        w.savePdf("evening");
        SKIP_WITHOUT_LINUX("Poppler");
        const QString sheet = textOfPdf(w.path("evening.pdf"));
        VERIFY_CONTAINS(sheet, names.join(u' '))
        QString sums = u"Place points"_s;
        for (const QString &name : std::as_const(names))
            sums += u' ' + QString::number(totals[name]);
        VERIFY_CONTAINS(sheet, sums)
        for (int game = 0; game < 3; ++game) {
            QString row = u"Game %1"_s.arg(game + 1);
            for (const QString &name : std::as_const(names))
                row +=
                    u' '
                    + (scores[game].contains(name) ? QString::number(scores[game][name]) : u"–"_s);
            VERIFY_CONTAINS(sheet, row)
        }
        VERIFY_CONTAINS(sheet, u"A missed game counts as the average, 50.")
    }

    void threeGamesInTeamsSurviveQuittingAndFillOneSheet()
    {
        const QTemporaryDir home;
        const QStringList family = SetUpSteps::family();
        QList<QMap<QString, int>> scores;
        int longest = 0;
        const auto finish = [&](TestWindow &w) {
            playUpTo(w, static_cast<int>(scores.size()));
            scores.emplace_back();
            for (Seat seat = 0; seat < 4; ++seat)
                scores.back()[w.model().players()[seat].name] = w.position().score(seat);
            longest =
                std::max(longest, w.position().board().line(longestLine(w.position())).length);
            w.press("nextButton");
        };
        {
            TestWindow w(home.path());
            SetUpSteps::run(w, seatTheFamily);
            QCOMPARE(w.text("turnTitle"), u"Anna’s turn");
            VERIFY_CONTAINS(w.playerRow(3).accessibleDescription(), u"Team B, head start 12")
            VERIFY_CONTAINS(w.find("teamBar")->accessibleName(),
                            u"Mamie and Lou have 12 points together.")
            finish(w);
            VERIFY_CONTAINS(w.text("seriesProgress"), u"1 game out of 3")
            w.press("nextGame");
            QCOMPARE(w.text("turnTitle"), u"À Mamie de jouer");
            playUpTo(w, 1, 20);
            w.choose("quit");
            QVERIFY(!w.window().isVisible());
        }
        TestWindow w(home.path(), {}, TestWindow::StaysHome);
        QCOMPARE(w.position().tilesLaid(), 20);
        VERIFY_CONTAINS(w.text("gameCaption"), u"Game 2 of 3")
        QCOMPARE(w.text("turnTitle"), u"À Mamie de jouer");
        finish(w);
        w.press("nextGame");
        QCOMPARE(w.text("turnTitle"), u"Joris’s turn");
        finish(w);
        w.savePdf("evening");

        QMap<QString, int> totals;
        for (const auto &game : std::as_const(scores)) {
            for (const QString &name : family)
                totals[name] += game[name];
        }
        const auto sumOf = [&](const QStringList &team) {
            return totals[team[0]] + totals[team[1]];
        };
        QStringList winners{family[0], family[2]};
        QStringList losers{family[1], family[3]};
        if (sumOf(winners) < sumOf(losers))
            winners.swap(losers);
        const auto rowOf = [&](const QMap<QString, int> &points) {
            QString row;
            for (const QString &name : winners + losers)
                row += u' ' + QString::number(points[name]);
            return row;
        };
        SKIP_WITHOUT_LINUX("Poppler");
        const QString sheet = textOfPdf(w.path("evening.pdf"));
        QCOMPARE(w.text("seriesTitle"), winners.join(u" and "_s) + u" win the series!"_s);
        VERIFY_CONTAINS(sheet, w.text("seriesTitle"))
        VERIFY_CONTAINS(sheet, (winners + losers).join(u' '))
        for (int game = 0; game < 3; ++game)
            VERIFY_CONTAINS(sheet, u"Game %1"_s.arg(game + 1) + rowOf(scores[game]))
        VERIFY_CONTAINS(sheet, u"Total"_s + rowOf(totals))
        VERIFY_CONTAINS(sheet, u"Of which head start"_s
                                   + rowOf({{u"Lou"_s, 36}}).replace(u" 0"_s, u" –"_s))
        VERIFY_CONTAINS(sheet, u"Team total %1 %2"_s.arg(sumOf(winners)).arg(sumOf(losers)))
        VERIFY_CONTAINS(sheet, u"with %1 passages in game"_s.arg(longest))
        VERIFY_CONTAINS(sheet, u"In teams (house rule)")
    }

    void anOpenSeriesIsOfferedAgainUntilItIsEnded()
    {
        const QTemporaryDir home;
        {
            TestWindow w(home.path());
            w.session().beginSeries(people(2), {}, firstDeal);
            for (const Move &move : randomGame(people(2), firstDeal).moves)
                w.model().play(move);
        }
        TestWindow w(home.path(), {}, TestWindow::StaysHome);
        QCOMPARE(w.find<QPushButton>("nextGame")->text(), u"Play game 2");
        w.press("leave");
        w.dialogs().expect([](QDialog &dialog) { SetUpSteps(dialog).click("resumeSeries"); });
        w.press("setUp");
        w.dialogs().confirm();
        w.press("stopSeries");
        VERIFY_CONTAINS(w.text("seriesTitle"), u"wins the series!")
        QVERIFY(!w.library().ask(library::latestOpenSeries));
    }

    void anOpenGameThatCountsCannotBeDealtAgain()
    {
        TestWindow w;
        QVERIFY(w.action("sameDeal").isEnabled());
        w.start(dailyGame(w.session().people().current(), QDate::currentDate()));
        QVERIFY(!w.action("sameDeal").isEnabled());
        w.session().beginSeries(people(2), 3, firstDeal);
        QVERIFY(!w.action("sameDeal").isEnabled());
    }

    void anOldGamePrintsFromItsReviewWithItsOwnDate()
    {
        SKIP_WITHOUT_LINUX("Poppler");
        TestWindow w;
        const QDate day(2020, 2, 3);
        TestLibrary(w.home()).keep(
            {randomGame({{{u"Anna"_s, {}}, {u"Lou"_s, {}}}, {}}, 1), {}, day});
        const auto checkSheet = [&](const char *file) {
            w.savePdf(file);
            VERIFY_CONTAINS(textOfPdf(w.path(file)), QLocale().toString(day, QLocale::LongFormat))
            VERIFY_CONTAINS(textOfPdf(w.path(file)), u"Lou")
        };
        w.choose("games");
        QTRY_VERIFY(w.find("reviewGame")->isEnabled());
        w.press("reviewGame");
        QVERIFY(!w.action("save").isEnabled());
        checkSheet("reviewed.pdf");
        w.key(Qt::Key_Escape);
        w.press("resumeGame");
        checkSheet("opened.pdf");
    }
};
METRO_SUITE(EveningTest)

} // namespace metro::test

#include "evening_test.moc"
