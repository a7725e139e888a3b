#include "ui/art/portrait_parts.h"

namespace metro::art {

namespace {

constexpr QRgb mouthColour = 0x7a2228;

QRgb crease(const Portrait &p)
{
    return towards(p.colour.skin, 0x4a1810, 0.6);
}

QRgb browColour(const Portrait &p)
{
    return towards(p.colour.hair, ink, 0.45);
}

void addHead(Portrait &p, const Figure &half)
{
    const QRgb shaded = towards(p.colour.skin, 0x8a3a28, 0.2);
    p.head.shape(p.colour.skin, both("M18 50C24 44 27 52 24 56.5C23 59 20 60 17 58"));
    p.head.line(crease(p), 0.7, both("M21 51.5Q23.5 50 22.5 54.5"));
    const QPainterPath head = symmetric(half);
    p.head.patch(shaded, head);
    p.head.patch(p.colour.skin, QTransform(0.92, 0, 0, 0.98, 1.5, 0.6).map(head));
    p.head.outline(head);
    p.features.wash(0xe8483c, 0.26, both(oval(12, 60.5, 4.4, 3.3)));
}

void addPupil(Portrait &p, qreal x, qreal radiusX, qreal radiusY)
{
    p.features.patch(ink, oval(x, 52, radiusX, radiusY));
    p.features.patch(white, disc(x + radiusX * 0.35, 52 - radiusY * 0.35, radiusX * 0.32));
}

void addPupils(Portrait &p, qreal radiusX, qreal radiusY)
{
    addPupil(p, -8.2, radiusX, radiusY);
    addPupil(p, 8.6, radiusX, radiusY);
}

} // namespace

void ovalHead(Portrait &p)
{
    addHead(p, "M0 24C13 24 20 33 20 48C20 63 11 75.5 0 75.5");
}

void childHead(Portrait &p)
{
    addHead(p, "M0 26C14 26 21 36 21 50C22.5 66 12 74.5 0 74.5");
}

void plumpHead(Portrait &p)
{
    addHead(p, "M0 24C13 24 19.5 33 20 47C26 63 18 78.5 0 78.5");
    p.features.line(crease(p), 0.7, "M-5 74Q0 76 5 74");
}

void squareHead(Portrait &p)
{
    addHead(p, "M0 24C13 24 20 32 20 46C20 56 20 64 17 70C13 76 6 77.5 0 77.5");
}

void longHead(Portrait &p)
{
    addHead(p, "M0 23C13 23 19.5 32 19.5 47C19.5 61 11 79 0 79");
}

void roundEyes(Portrait &p)
{
    p.features.patch(white, both(oval(8.6, 52, 3.8, 3.7)));
    addPupils(p, 2.7, 3.1);
    p.features.line(ink, 1.1, both("M4.8 51.5C5.5 47.3 11.7 47.3 12.5 51.5"));
}

void lashedEyes(Portrait &p)
{
    p.features.patch(white, both("M4.3 53C5.5 48.3 11.5 48 13.3 52C11.5 55.3 7 55.6 4.3 53Z"));
    addPupils(p, 2.4, 2.6);
    p.features.line(ink, 1.3, both("M4.3 52.6C6 48.3 11 48.3 13 51.4L14.8 50.3"));
}

void dotEyes(Portrait &p)
{
    p.features.patch(white, both(oval(8.5, 52.2, 3.2, 2.4)));
    addPupils(p, 2, 2.4);
    p.features.line(ink, 1, both("M5 51.5Q8.5 47.8 12.2 51.7"));
}

void laughingEyes(Portrait &p)
{
    p.features.line(ink, 1.6, both("M5 53Q8.6 48 12.4 53"));
    p.features.line(crease(p), 0.6, both("M14 52.5l2-.8M14 54.3l1.8 .6"));
}

void hoodedEyes(Portrait &p)
{
    p.features.patch(white, both("M4.5 51.5H13C12 55.6 5.5 55.6 4.5 51.5Z"));
    addPupils(p, 2.3, 2.5);
    p.features.patch(towards(p.colour.skin, 0x5a3a70, 0.35),
                     both("M4.3 51.6C5 47 12 47 13.3 51.4Z"));
    p.features.line(ink, 1.3, both("M4.3 51.8Q9 50.6 13 51.5L14.4 50.7"));
}

void winkingEyes(Portrait &p)
{
    p.features.patch(white, oval(-8.5, 52.2, 3.3, 2.7));
    addPupil(p, -8.2, 2.2, 2.6);
    p.features.line(ink, 1.1, "M-5 51.5Q-8.5 47.4-12.2 51.7");
    p.features.line(ink, 1.5, "M5 53Q8.6 49.5 12.8 52.5");
}

void fineBrows(Portrait &p)
{
    p.features.line(browColour(p), 1.1, both("M5 45Q9.5 42.3 13.5 45.3"));
}

void thickBrows(Portrait &p)
{
    p.features.line(browColour(p), 2.1, both("M5 45.5Q9 43.3 13 45.8"));
}

void bushyBrows(Portrait &p)
{
    p.features.shape(p.colour.hair, both("M3.5 46C4 41 13 40.5 16.5 47C12 45.5 8 47 3.5 46Z"));
}

void sternBrows(Portrait &p)
{
    p.features.patch(browColour(p), both("M3.3 48L4 45.3L12 42.8L15.5 46.5L11.5 45.5Z"));
}

void archedBrow(Portrait &p)
{
    p.features.line(browColour(p), 1.4, "M4.5 44.5Q9.5 39 14 44M-4.5 46.3Q-9.5 44-13.5 46");
}

void buttonNose(Portrait &p)
{
    p.features.line(crease(p), 1.1, "M-1.8 59.3Q.8 61.8 2.8 58.8");
}

void straightNose(Portrait &p)
{
    p.features.line(crease(p), 1, "M1.5 52Q1.8 56 3.3 59Q2.5 61.2-.8 60.7");
}

void roundNose(Portrait &p)
{
    const Figure nose = "M-2.5 55.5C-6.5 58-4 62.5 .6 62.5S7.5 58 3.5 55.5";
    p.features.patch(towards(p.colour.skin, red, 0.25), oval(0.5, 58.5, 4.7, 4));
    p.features.line(crease(p), 1, nose);
}

void longNose(Portrait &p)
{
    p.features.line(crease(p), 1.1, "M1.5 49.5Q3 55 5.3 60Q3 63-1.5 61.7");
}

void broadNose(Portrait &p)
{
    p.features.line(crease(p), 1.1, "M-3 57.5Q-5.5 60.5-2.3 60.7Q.4 62.3 3 60.7Q6 60.5 3.7 57.5");
}

void smile(Portrait &p)
{
    p.features.line(towards(mouthColour, ink, 0.5), 1.3, "M-5.8 65.3Q0 70.8 6 65.3");
}

void grin(Portrait &p)
{
    p.features.shape(mouthColour, symmetric("M0 65.2Q4 65.2 6.7 64.2C6 69 3 71 0 71"));
    p.features.patch(white, symmetric("M0 65.5Q4 65.5 6 64.9L5.2 66.8Q3 67.7 0 67.7"));
}

void gapGrin(Portrait &p)
{
    grin(p);
    p.features.patch(mouthColour, "M.4 65.4h2.2v2.5h-2.2Z");
}

void smirk(Portrait &p)
{
    p.features.line(towards(mouthColour, ink, 0.5), 1.2, "M-4.3 67.8Q2 70.3 6 66.2");
}

void paintedLips(Portrait &p)
{
    p.features.patch(towards(0xc81e34, p.colour.skin, 0.15),
                     symmetric("M0 64.8Q2 63.6 3.5 64.7L6.2 65Q4 70 0 70"));
    p.features.line(mouthColour, 0.8, "M-6.2 64.9Q0 68.4 6.2 64.9");
}

void primLips(Portrait &p)
{
    p.features.patch(0xa82040, symmetric("M0 65.8Q1.8 63.8 4.3 67Q2.5 70 0 70"));
    p.features.line(ink, 0.6, "M-4.8 66.7Q0 68 4.8 66.7");
}

void freckles(Portrait &p)
{
    for (const QPointF at : {QPointF(8.5, 58.5), {11.5, 57.8}, {14, 59.3}, {11, 60.8}})
        p.features.patch(towards(p.colour.skin, 0x8a3a10, 0.6), both(disc(at.x(), at.y(), 0.6)));
}

void wrinkles(Portrait &p)
{
    p.features.line(towards(p.colour.skin, crease(p), 0.6), 0.7,
                    both("M6.5 61Q9.5 63.5 9 67.5M6.5 56.3Q9.5 57.5 12 56M0 38Q4 38 7 39"));
}

void beautySpot(Portrait &p)
{
    p.features.patch(ink, disc(9.5, 63, 0.8));
}

} // namespace metro::art
