#include "core/text/narrator.h"
#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/support/test_window.h"
#include "ui/common/emblem.h"
#include "ui/sheet/exports.h"

#include <QPrintPreviewWidget>
#include <QRegularExpression>
#include <QSvgRenderer>

using namespace Qt::StringLiterals;

namespace metro::test {

class SheetTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString textOf(const QByteArray &pdf) const
    {
        return run(u"pdftotext"_s, {u"-raw"_s, put(m_folder.filePath(u"sheet.pdf"_s), pdf), u"-"_s})
            .output.simplified();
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

private slots:
    void theFiguresOnPaperAreTheGames()
    {
        const SavedGame game = randomGame(awkwardNames({true, 2}), 5);
        TestWindow w(game);
        w.dialogs().chooseFile(w.path("sheet"));
        w.choose("exportPdf");
        const QString text = textOf(contentsOf(w.path("sheet.pdf")));
        const Position &end = w.position();
        VERIFY_CONTAINS(text, u"Tiles may be rotated · 2 tiles in hand")
        VERIFY_CONTAINS(text, QLocale().toString(QDate::currentDate(), QLocale::LongFormat))
        int longest = 0;
        for (Seat seat = 0; seat < maxPlayers; ++seat) {
            QString table;
            for (const Station station : stationsOf(seat, maxPlayers)) {
                const Line line = end.board().line(station);
                table += u"No. %1 %2%3 %4 "_s.arg(station)
                             .arg(line.length)
                             .arg(line.end == LineEnd::AtCentre ? u" × 2" : u"")
                             .arg(line.points());
                longest = std::max(longest, line.length);
            }
            VERIFY_CONTAINS(text, table + u"Total %1"_s.arg(end.score(seat)))
            const QString ranked =
                QString::number(end.place(seat)) + u'.' + game.setup.players[seat].name;
            VERIFY_CONTAINS(bare(text), bare(ranked))
        }
        VERIFY_CONTAINS(text, u"Longest line %1 passages"_s.arg(longest))
    }

    void itIsOnePageOfVectorsOnBothPapers()
    {
        for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter}) {
            const QString path =
                put(m_folder.filePath(u"paper.pdf"_s),
                    exports::sheetPdf(randomGame(people(2), 1), exports::pageLayout(paper)));
            const QString info = run(u"pdfinfo"_s, {path}).output.simplified();
            VERIFY_CONTAINS(info, u"Pages: 1 ")
            VERIFY_CONTAINS(info, paper == QPageSize::A4 ? u"(A4)"_s : u"(letter)"_s)
            QVERIFY(!contentsOf(path).contains("/Subtype /Image"));
        }
    }

    void thePrintersPaperComesFirst()
    {
        for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter})
            QCOMPARE(exports::localPageLayout(QPageSize(paper)).pageSize().id(), paper);
        QCOMPARE(exports::localPageLayout(QPageSize(QPageSize::A9)).pageSize().id(), QPageSize::A4);
    }

    void itIgnoresTheThemeAndHiddenTiles()
    {
        const SavedGame game = randomGame(people(4), 2, 30);
        TestWindow w(game);
        const QByteArray light = greyPictureOf(exports::sheetPdf(game));
        QVERIFY(light.size() > 100'000);
        VERIFY_CONTAINS(textOf(exports::sheetPdf(game)),
                        u"Game in progress: standings after 30 tiles")
        w.choose("theme/dark");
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

    void theBoardExportsAsPngAndSvg()
    {
        TestWindow w(randomGame(people(2), 1));
        for (const char *name : {"board.png", "board.svg"}) {
            w.dialogs().chooseFile(w.path(name));
            w.choose("exportBoard");
        }
        QCOMPARE(QImage(w.path("board.png")).pixelColor(195, 30), Theme::day().frame);
        QVERIFY(QSvgRenderer(w.path("board.svg")).isValid());
    }

    void thePreviewHasOnePageAndAFailedExportSaysWhy()
    {
        SKIP_WITHOUT_FAULTS
        TestWindow w(randomGame(people(2), 1));
        int pages = 0;
        w.dialogs().expect([&](QDialog &dialog) {
            pages = dialog.findChild<QPrintPreviewWidget *>()->pageCount();
            dialog.close();
        });
        w.choose("printPreview");
        QCOMPARE(pages, 1);

        w.dialogs().chooseFile(w.path("full.pdf"));
        w.dialogs().acknowledge();
        {
            const FullDisk full;
            w.choose("exportPdf");
        }
        VERIFY_CONTAINS(w.dialogs().messages().join(u' '), u"Cannot write")
        QVERIFY(!QFile::exists(w.path("full.pdf")));
    }
};
METRO_SUITE(SheetTest)

} // namespace metro::test

#include "sheet_test.moc"
