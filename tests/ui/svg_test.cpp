#include "tests/support/games.h"
#include "tests/support/platform.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "ui/sheet/exports.h"
#include "ui/sheet/svg_writer.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace metro::test {

/// librsvg draws what Metro wrote, and Qt's own painting is the yardstick.
class SvgTest : public QObject
{
    Q_OBJECT

    /// The share of pixels that differ clearly, after shrinking away differences in antialiasing.
    static double unlikeness(const QByteArray &svg, const QImage &painted)
    {
        const QTemporaryDir folder;
        const QString png = folder.filePath(u"drawn.png"_s);
        run(u"rsvg-convert"_s, {u"--output"_s, png}, svg);
        const QImage drawn(png);
        const auto shrunk = [&](const QImage &image) {
            return image.scaled(drawn.size() / 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_RGBA8888_Premultiplied);
        };
        const QImage one = shrunk(drawn);
        const QImage other = shrunk(painted);
        if (drawn.isNull())
            return 1;
        int unlike = 0;
        for (qsizetype pixel = 0; pixel < one.sizeInBytes(); pixel += 4) {
            const uchar *first = one.constBits() + pixel;
            if (!std::equal(first, first + 4, other.constBits() + pixel,
                            [](int a, int b) { return std::abs(a - b) <= 32; }))
                ++unlike;
        }
        return 1.0 * unlike / (one.width() * one.height());
    }

private slots:
    void theBoardLooksAsInThePng()
    {
        SKIP_WITHOUT_LINUX("librsvg");
        const SavedGame game = randomGame(people(4), 1, 30);
        const QImage png = QImage::fromData(exports::boardPicture(game, u"a.png"_s, true));
        const QByteArray svg = exports::boardPicture(game, u"a.svg"_s, true);
        QVERIFY(!svg.contains("<image") && !svg.contains("<text"));
        // Qt moves glyphs to whole pixels, which makes a few differ.
        QCOMPARE_LT(unlikeness(svg, png), 0.003);
        QCOMPARE_GT(unlikeness(exports::boardPicture(game, u"a.svg"_s, false), png), 0.003);
    }

    void clipsGradientsOpacityAndPicturesAreKept()
    {
        SKIP_WITHOUT_LINUX("librsvg");
        const auto paint = [](QPainter &painter) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.fillRect(QRectF(0, 0, 200, 100), QLinearGradient(20, 0, 180, 0));
            painter.fillRect(QRectF(0, 100, 100, 100), QRadialGradient(50, 150, 40));
            painter.translate(100, 100);
            painter.setClipRect(QRectF(-60, -60, 140, 140));
            painter.rotate(20);
            painter.setOpacity(0.6);
            QPixmap red(4, 4);
            red.fill(Qt::red);
            painter.drawPixmap(QRectF(0, 0, 120, 50), red, red.rect());
            painter.setPen(QPen(QColor(0, 0, 255, 180), 12, Qt::DashLine));
            painter.drawLine(QLineF(-90, -20, 90, -40));
        };
        QImage painted(200, 200, QImage::Format_ARGB32_Premultiplied);
        painted.fill(Qt::transparent);
        QPainter painter(&painted);
        paint(painter);
        painter.end();
        QCOMPARE_LT(unlikeness(svgOf(painted.size(), paint), painted), 0.001);
    }
};
METRO_SUITE(SvgTest)

} // namespace metro::test

#include "svg_test.moc"
