#include "core/text/narrator.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"
#include "ui/common/emblem.h"
#include "ui/sheet/exports.h"
#include "ui/sheet/sheet_layout.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace metro::test {

class SheetTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString textOf(const QByteArray &pdf) const
    {
        return textOfPdf(put(m_folder.filePath(u"sheet.pdf"_s), pdf));
    }
    /// Long names wrap, and an emoji is text or a picture, depending on the fonts.
    static QString bare(QString text) { return text.remove(u' ').remove(u"😀"_s); }
    QByteArray greyPictureOf(const QByteArray &pdf) const
    {
        QFile::remove(m_folder.filePath(u"grey.pgm"_s));
        run(u"pdftoppm"_s,
            {u"-gray"_s, u"-r"_s, u"50"_s, u"-singlefile"_s,
             put(m_folder.filePath(u"sheet.pdf"_s), pdf), m_folder.filePath(u"grey"_s)});
        return contentsOf(m_folder.filePath(u"grey.pgm"_s));
    }
    QString infoOf(const QByteArray &pdf) const
    {
        return run(u"pdfinfo"_s, {put(m_folder.filePath(u"sheet.pdf"_s), pdf)}).output.simplified();
    }
    static qint64 inkOf(const QByteArray &greyPicture)
    {
        qint64 ink = 0;
        for (const char grey : greyPicture)
            ink += 255 - static_cast<uchar>(grey);
        return ink;
    }
    static QString rowOf(const Position &end, Station station)
    {
        const Line line = end.board().line(station);
        return QString::number(station) + Narrator::stationName(station)
               + QString::number(line.length)
               + (line.end == LineEnd::AtCentre ? u"×2"_s : QString())
               + QString::number(line.points());
    }
    static void checkParts(const SheetLayout &layout, QSizeF paper)
    {
        QVERIFY(
            std::abs(layout.page.width() / layout.page.height() - paper.width() / paper.height())
            < 0.01);
        QList<QRectF> parts{layout.header, layout.board, layout.ranking, layout.highlights,
                            layout.lines};
        if (!layout.chart.isNull())
            parts << layout.chart;
        while (!parts.isEmpty()) {
            const QRectF part = parts.takeLast();
            QVERIFY(part.height() > 60 && layout.page.adjusted(-1, -1, 1, 1).contains(part));
            for (const QRectF &other : std::as_const(parts))
                QVERIFY(!part.intersects(other));
        }
    }

private slots:
    void theFiguresOnPaperAreTheGames()
    {
        SKIP_WITHOUT_LINUX("Poppler");
        const SavedGame game = randomGame(awkwardNames({true, 2}), 5);
        const QDate day(2027, 7, 19);
        TestWindow w;
        w.start({game, {}, day});
        w.savePdf("sheet");
        const QString text = textOf(contentsOf(w.path("sheet.pdf")));
        const Position &end = w.position();
        VERIFY_CONTAINS(text, u"Tiles may be turned · 2 tiles in hand")
        VERIFY_CONTAINS(text, QLocale().toString(day, QLocale::LongFormat))
        VERIFY_CONTAINS(text, u"Line Passages Points")
        int longest = 0;
        for (Seat seat = 0; seat < maxPlayers; ++seat) {
            QString table = game.setup.players[seat].name + QString::number(end.score(seat));
            for (const Station station : stationsOf(seat, maxPlayers)) {
                table += rowOf(end, station);
                longest = std::max(longest, end.board().line(station).length);
            }
            VERIFY_CONTAINS(bare(text), bare(table))
            const QString ranked =
                // A winner has a crown for a number.
                (end.place(seat) == 1 ? u"Player Points"_s
                                      : QString::number(end.place(seat)) + u'.')
                + game.setup.players[seat].name;
            VERIFY_CONTAINS(bare(text), bare(ranked))
        }
        VERIFY_CONTAINS(text, u"Highlights Longest line:")
        VERIFY_CONTAINS(text, u"with %1 passages"_s.arg(longest))
    }

    void everyFormIsOnePageOfVectorsWithEveryLine_data()
    {
        QTest::addColumn<int>("players");
        QTest::addColumn<bool>("isLandscape");
        QTest::addColumn<bool>("isLarge");
        QTest::newRow("portrait") << 5 << false << false;
        QTest::newRow("landscape") << 4 << true << false;
        QTest::newRow("large portrait") << 2 << false << true;
        QTest::newRow("large landscape") << 3 << true << true;
    }
    void everyFormIsOnePageOfVectorsWithEveryLine()
    {
        SKIP_WITHOUT_LINUX("Poppler");
        QFETCH(int, players);
        QFETCH(bool, isLandscape);
        QFETCH(bool, isLarge);
        const bool isA4 = isLandscape == isLarge;
        QPageLayout layout = exports::pageLayout(isA4 ? QPageSize::A4 : QPageSize::Letter);
        layout.setOrientation(isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait);
        Setup setup = people(players);
        for (Seat seat = 0; seat < players; ++seat)
            setup.players[seat].name = u"Marie-Hélène de la Rochefoucauld no. %1"_s.arg(seat);
        const SavedGame game = randomGame(setup, 1);
        const QByteArray pdf =
            exports::sheetPdf(game, layout, QDate(1900, 7, 19),
                              isLarge ? SheetStyle::LargePrint : SheetStyle::Ornate);
        VERIFY_CONTAINS(infoOf(pdf), u"Pages: 1 ")
        VERIFY_CONTAINS(infoOf(pdf), isA4 ? u"(A4)"_s : u"(letter)"_s)
        QVERIFY(!pdf.contains("/Subtype /Image"));
        const QString text = bare(textOf(pdf));
        const Position end = game.stateAtCursor().position();
        for (Seat seat = 0; seat < players; ++seat) {
            VERIFY_CONTAINS(text, bare(setup.players[seat].name) + QString::number(end.score(seat)))
            for (const Station station : stationsOf(seat, players))
                VERIFY_CONTAINS(text, rowOf(end, station))
        }
    }

    void thePartsFillThePageAndNeverOverlap()
    {
        for (const QSizeF paper : {QSizeF(186, 273), {273, 186}, {192, 255}, {255, 192}}) {
            for (int players = 2; players <= maxPlayers; ++players) {
                for (const SheetStyle style : {SheetStyle::Ornate, SheetStyle::LargePrint})
                    checkParts(SheetLayout::of(paper, style, players), paper);
            }
        }
    }

    void largePrintTakesHalfTheInk()
    {
        SKIP_WITHOUT_LINUX("Poppler");
        const auto inkFor = [this](SheetStyle style) {
            return inkOf(greyPictureOf(exports::sheetPdf(randomGame(people(6), 3),
                                                         exports::pageLayout(QPageSize::A4),
                                                         {1900, 7, 19}, style)));
        };
        QVERIFY(inkFor(SheetStyle::LargePrint) > 0);
        QVERIFY(inkFor(SheetStyle::LargePrint) < inkFor(SheetStyle::Ornate) / 2);
    }

    void thePrintersPaperComesFirst()
    {
        for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter})
            QCOMPARE(exports::localPageLayout(QPageSize(paper)).pageSize().id(), paper);
        QCOMPARE(exports::localPageLayout(QPageSize(QPageSize::A9)).pageSize().id(), QPageSize::A4);
    }

    void itIgnoresTheThemeAndHiddenTiles()
    {
        SKIP_WITHOUT_LINUX("Poppler");
        const SavedGame game = randomGame(people(4), 2, 30);
        TestWindow w(game);
        const QByteArray light = greyPictureOf(exports::sheetPdf(game));
        QVERIFY(light.size() > 100'000);
        VERIFY_CONTAINS(textOf(exports::sheetPdf(game)),
                        u"Game in progress: standings after 30 tiles")
        w.set("theme", "dark");
        QVERIFY(greyPictureOf(exports::sheetPdf(withOtherHiddenTiles(game))) == light);
        w.choose("fr");
        VERIFY_CONTAINS(textOf(exports::sheetPdf(game)), u"Classement provisoire")
    }

    void ownersDifferWithoutColour()
    {
        for (Seat seat = 0; seat < maxPlayers; ++seat) {
            for (Seat other = 0; other < seat; ++other) {
                QVERIFY(emblemShape(static_cast<Colour>(seat), {}, 10)
                        != emblemShape(static_cast<Colour>(other), {}, 10));
                const QPen one = patternPen(Theme::day(), static_cast<Colour>(seat), 10);
                const QPen two = patternPen(Theme::day(), static_cast<Colour>(other), 10);
                QVERIFY(one.style() != two.style() || one.dashPattern() != two.dashPattern());
            }
        }
    }
};
METRO_SUITE(SheetTest)

} // namespace metro::test

#include "sheet_test.moc"
