#include "tests/support/suite.h"
#include "ui/art/entrance.h"
#include "ui/art/portraits.h"
#include "ui/art/vector_path.h"
#include "ui/common/portrait.h"

#include <QPainter>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace metro::test {

class ArtTest : public QObject
{
    Q_OBJECT

    static constexpr int faceCount = characterFaceCount + personFaceCount;
    static constexpr QRgb unpainted = 0xffff00ff;

    static QImage picture(QSize size, const std::function<void(QPainter &)> &paint, qreal ratio = 1)
    {
        QImage image(size * ratio, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(unpainted);
        QPainter painter(&image);
        paint(painter);
        painter.end();
        return image;
    }
    static QImage portrait(int face, bool plain = false)
    {
        return picture({32, 32}, [=](QPainter &p) {
            paintPortrait(p, {0, 0, 32, 32}, face, plain);
        });
    }
    static int count(const QRect &area, const std::function<bool(QPoint)> &test)
    {
        int found = 0;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                found += test({x, y}) ? 1 : 0;
        }
        return found;
    }
    static int distance(QRgb a, QRgb b)
    {
        return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                         std::abs(qBlue(a) - qBlue(b))});
    }
    /// How many pixels are painted outside @p area, or left out inside it.
    static int strays(const QImage &image, const QRect &area)
    {
        return count(image.rect(), [&](QPoint at) {
            return (image.pixel(at) == unpainted) == area.contains(at);
        });
    }

private slots:
    void nobodyAtATableBorrowsAnothersFace()
    {
        const Players players{{{}, Level::Expert}, {{}, Level::Expert}, {{}, Level::Stop15},
                              {{}, Level::Master}, {u"Anna"_s, {}},     {u"Anna"_s, {}}};
        QSet<int> faces;
        for (Seat seat = 0; seat < maxPlayers; ++seat)
            faces << faceAt(players, seat);
        QCOMPARE(faces.size(), maxPlayers);
        QCOMPARE(faceAt(players, 2), 14);
    }

    void init() { QTest::failOnWarning(QRegularExpression(u"path|QPainter|QColor"_s)); }

    void pathsAreReadAsInSvg()
    {
        QPainterPath expected({1, 2});
        expected.lineTo(3, 4);
        expected.lineTo(10, 4);
        expected.lineTo(10, -0.5);
        expected.cubicTo(11, 0, 12, 1, 14, 1);
        expected.cubicTo(16, 1, 18, 3, 18, 5);
        expected.quadTo(18, 9, 12, 9);
        expected.cubicTo(12, 9, 5, 9, 4, 8);
        expected.closeSubpath();
        expected.moveTo(2, 3);
        expected.lineTo(2.5, 3.5);
        expected.setFillRule(Qt::WindingFill);
        QCOMPARE(
            vectorPath("M1,2 3 4H1e1V-.5C11 0 12 1 14 1S18 3 18 5Q18 9 12 9S5 9 4 8Z M2 3L2.5 3.5"),
            expected);
        QCOMPARE(vectorPath("m1 2 2+2h7v-4.5c1 .5 2 1.5 4 1.5s4 2 4 4q0 4-6 4s-7 0-8-1zm1 1l.5.5"),
                 expected);
    }

    void arcsTakeTheRightWayRound()
    {
        const auto bounds = [](const char *data) {
            return vectorPath(data).boundingRect().toRect();
        };
        QCOMPARE(bounds("M0 0A50 50 0 0 1 60 0"), QRect(0, -10, 60, 10));
        QCOMPARE(bounds("M0 0A50 50 0 0 0 60 0"), QRect(0, 0, 60, 10));
        QCOMPARE(bounds("M0 0A50 50 0 1 1 60 0"), QRect(-20, -90, 100, 90));
        QCOMPARE(bounds("M0 0a50 50 0 1060 0"), QRect(-20, 0, 100, 90));
        QCOMPARE(bounds("M0 0A40 20 90 0 1 40 0"), QRect(0, -40, 40, 40));
        QCOMPARE(bounds("M0 0A1 1 0 0 1 60 0"), QRect(0, -30, 60, 30));
        QCOMPARE(vectorPath("M0 0A0 5 0 0 1 60 0"), vectorPath("M0 0H60"));
    }

    void faultyDataGivesAnEmptyPath()
    {
        for (const char *data :
             {"", "1 2", "L1 2", "M0 0L5 5L1", "M0 0L5 5X1 2", "M0 0L5 5Z1 2", "M0 0L5 5#",
              "M0 0L5 5L1e999 0", "M0 0L5 5Lnan 0", "M0 0A5 5 0 2 0 9 9", "M0 0H5é"})
            QVERIFY2(vectorPath(data).isEmpty(), data);
    }

    void smallFacesDifferInAQuarterOfTheirPixels()
    {
        for (const bool plain : {false, true}) {
            QList<QImage> faces;
            for (int face = 0; face < faceCount; ++face) {
                const QImage image = portrait(face, plain);
                for (const QImage &other : faces) {
                    const int unlike = count(image.rect(), [&](QPoint at) {
                        return distance(image.pixel(at), other.pixel(at)) > 40;
                    });
                    QVERIFY2(
                        unlike > 200,
                        qPrintable(
                            u"%1 and %2: %3"_s.arg(face).arg(faces.indexOf(other)).arg(unlike)));
                }
                faces << image;
            }
        }
    }

    void facesStayInTheirCircle()
    {
        for (int face = -1; face <= faceCount; ++face) {
            const QImage image = portrait(face);
            const auto stray = [&](QPoint at) {
                const qreal radius = QLineF(at, {15.5, 15.5}).length();
                return image.pixel(at) == unpainted ? radius < 15 : radius > 17;
            };
            QCOMPARE(count(image.rect(), stray), 0);
        }
        QCOMPARE(portrait(faceCount), portrait(-1));
    }

    void entranceFillsItsArea()
    {
        for (const QSize size : {QSize(760, 130), QSize(1366, 300), QSize(200, 300)}) {
            for (const bool night : {false, true}) {
                const QRect area({5, 7}, size);
                const QImage image = picture(size + QSize(12, 12), [&](QPainter &p) {
                    paintEntrance(p, area, night, QFont());
                    QVERIFY(!p.hasClipping() && p.transform().isIdentity());
                });
                QCOMPARE(strays(image, area), 0);
            }
        }
    }

    void wallHasCoursesOfTheGivenHeight()
    {
        const QRect area(3, 5, 200, 120);
        for (const int ratio : {1, 2}) {
            const auto wall = [&](bool night) {
                return picture(
                    {210, 130}, [&](QPainter &p) { paintTiledWall(p, area, 20, night); }, ratio);
            };
            const QImage day = wall(false);
            QCOMPARE(strays(day, {area.topLeft() * ratio, area.size() * ratio}), 0);
            const QRgb grout = day.pixel(13 * ratio, 25 * ratio - 1);
            for (int y = 5 * ratio; y < 125 * ratio; ++y)
                QCOMPARE(day.pixel(13 * ratio, y) == grout,
                         (y + 1 - 5 * ratio) % (20 * ratio) == 0);
            QVERIFY(qGray(day.pixel(30, 30)) > 180 && qGray(wall(true).pixel(30, 30)) < 70);
        }
    }
};
METRO_SUITE(ArtTest)

} // namespace metro::test

#include "art_test.moc"
