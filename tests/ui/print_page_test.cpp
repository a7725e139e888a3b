#include "core/storage/library/series.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_library.h"
#include "tests/support/test_window.h"
#include "ui/sheet/exports.h"

#include <QPrintDialog>
#include <QPrintPreviewWidget>

namespace metro::test {

using namespace Qt::StringLiterals;

class PrintPageTest : public QObject
{
    Q_OBJECT

    /// Of the sheet that the page shows.
    static QString savedPdf(TestWindow &w)
    {
        QFile::remove(w.path("sheet.pdf"));
        w.dialogs().chooseFile(w.path("sheet.pdf"));
        w.press("savePdf");
        return w.path("sheet.pdf");
    }

    /// Each word with its size in points.
    static QMultiMap<QString, double> wordsOf(const QString &pdf)
    {
        // Poppler gives the height of a word's line, which in these faces is about a fifth more.
        static const QRegularExpression word(
            uR"-(yMin="([\d.]+)" xMax="[\d.]+" yMax="([\d.]+)">([^<]+)<)-"_s);
        QMultiMap<QString, double> words;
        const QString boxes = run(u"pdftotext"_s, {u"-bbox"_s, pdf, u"-"_s}).output;
        for (const QRegularExpressionMatch &match : word.globalMatch(boxes))
            words.insert(match.captured(3),
                         (match.captured(2).toDouble() - match.captured(1).toDouble()) / 1.215);
        return words;
    }

    /// Leaves the last game on the table.
    static void playSeries(TestWindow &w, const Setup &setup, int length)
    {
        Series series{newId(), setup, 70, length};
        w.library().write([series](Database &db) { library::storeSeries(db, series); });
        while (!series.isOver()) {
            Game game = playedOn(series.nextGame());
            game.date = {2027, 1, 1 + series.finishedGames()};
            game.settle();
            series.add(game);
            w.library().write([game](Database &db) { library::keepGame(db, game); });
        }
        w.start(series.games.back());
    }

private slots:
    void theControlsShapeThePreviewAndThePaper()
    {
        SKIP_WITHOUT_LINUX("Poppler");
        TestWindow w(randomGame(people(6), 3));
        w.press("printButton");
        QVERIFY(!w.find("wholeSeries"));
        const auto *preview = w.find<QPrintPreviewWidget>();
        QCOMPARE(preview->pageCount(), 1);
        VERIFY_CONTAINS(textOfPdf(savedPdf(w)), u"Scores, tile by tile")
        for (const char *choice : {"letter", "landscape", "largePrint"})
            w.press(choice);
        QCOMPARE(preview->orientation(), QPageLayout::Landscape);
        VERIFY_CONTAINS(run(u"pdfinfo"_s, {savedPdf(w)}).output, u"792 x 612")
        QVERIFY(!textOfPdf(w.path("sheet.pdf")).contains(u"Scores, tile by tile"));

        w.press("leave");
        w.key(Qt::Key_P, Qt::ControlModifier);
        w.dialogs().expect([](QDialog &dialog) {
            const QPageLayout layout = static_cast<QPrintDialog &>(dialog).printer()->pageLayout();
            dialog.close();
            QVERIFY(layout.orientation() == QPageLayout::Landscape
                    && layout.pageSize().id() == QPageSize::Letter);
        });
        w.press("printNow");
    }

    void aGameOfASeriesSaysWhichAndTheFiguresAgree()
    {
        SKIP_WITHOUT_LINUX("Poppler");
        TestWindow w;
        Setup setup = people(2);
        for (Player &player : setup.players)
            player.headStart = 15;
        playSeries(w, setup, 2);
        w.choose("print");
        VERIFY_CONTAINS(textOfPdf(savedPdf(w)), u"Game 2 in a series of 2")
        w.press("wholeSeries");
        int best = 0;
        for (const Game &game : w.games())
            best = std::max({best, game.results[0].score, game.results[1].score});
        const QString text = textOfPdf(savedPdf(w));
        VERIFY_CONTAINS(text, u"scored %1 points"_s.arg(best - 15))
        VERIFY_CONTAINS(text, u"which makes %1 with the head start"_s.arg(best))
    }

    void theLongestSeriesTakesMorePagesAndNoSmallerType()
    {
        SKIP_WITHOUT_LINUX("Poppler");
        TestWindow w;
        Setup setup = people(6);
        for (Seat seat = 0; seat < maxPlayers; ++seat)
            setup.players[seat].name = u"Anna Mamie Joris Lou Olivier Élise"_s.split(u' ').at(seat);
        playSeries(w, setup, Series::mostGames);
        w.choose("series");
        w.press("printSeries");
        for (const char *choice : {"a4", "landscape", "largePrint"})
            w.press(choice);
        QVERIFY(w.find<QPrintPreviewWidget>()->pageCount() > 1);
        const QString pdf = savedPdf(w);
        for (int game = 1; game <= Series::mostGames; ++game)
            VERIFY_CONTAINS(textOfPdf(pdf), u"Game %1 "_s.arg(game))
        VERIFY_CONTAINS(textOfPdf(pdf), u"Longest line: ")
        const QMultiMap<QString, double> words = wordsOf(pdf);
        QVERIFY(words.size() > 250);
        for (auto word = words.begin(); word != words.end(); ++word)
            QVERIFY2(word.value() >= 14,
                     qUtf8Printable(word.key() + u' ' + QString::number(word.value())));
    }

    void aTeamsTotalIsTheLargestFigure()
    {
        SKIP_WITHOUT_LINUX("Poppler");
        Setup setup = people(4);
        for (Seat seat = 0; seat < 4; ++seat)
            setup.players[seat].team = seat % 2;
        TestWindow w(randomGame(setup, 1));
        w.choose("print");
        for (const char *style : {"ornate", "largePrint"}) {
            w.press(style);
            const QMultiMap<QString, double> words = wordsOf(savedPdf(w));
            const auto largest = [&words](int figure) {
                return std::ranges::max(words.values(QString::number(figure)));
            };
            for (Seat seat = 0; seat < 4; ++seat)
                QVERIFY(largest(w.position().teamScore(seat % 2))
                        > 1.3 * largest(w.position().score(seat)));
        }
    }

    void theBoardIsSavedAsPngAndSvg()
    {
        TestWindow w(randomGame(people(2), 1));
        w.choose("print");
        for (const char *name : {"board.png", "board.svg"}) {
            w.dialogs().chooseFile(w.path(name));
            w.press("savePicture");
        }
        QCOMPARE(QImage(w.path("board.png")).pixelColor(195, 30), Theme::day().frame);
        QVERIFY(contentsOf(w.path("board.svg"))
                == exports::boardPicture(w.model().saved(), u"a.svg"_s, false));
    }

    void aFailedExportSaysWhy()
    {
        SKIP_WITHOUT_FAULTS
        TestWindow w(randomGame(people(2), 1));
        w.choose("print");
        w.dialogs().chooseFile(w.path("full.pdf"));
        w.dialogs().acknowledge();
        {
            const FullDisk full;
            w.press("savePdf");
        }
        VERIFY_CONTAINS(w.dialogs().messages().join(u' '), u"Cannot write")
        QVERIFY(!QFile::exists(w.path("full.pdf")));
    }
};
METRO_SUITE(PrintPageTest)

} // namespace metro::test

#include "print_page_test.moc"
