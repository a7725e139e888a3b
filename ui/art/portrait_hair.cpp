#include "ui/art/portrait_parts.h"

namespace metro::art {

namespace {

/// Lines that show on the hair, whether it is fair or black.
void addStrands(Drawing &layer, QRgb hair, const Figure &strands)
{
    layer.line(qGray(hair) < 70 ? towards(hair, white, 0.22) : darker(hair), 0.7, strands);
}

void addCentreParting(Portrait &p)
{
    p.hair.shape(p.colour.hair, symmetric("M0 21C16 20 25 32 22.5 47L20.5 53C19 42 8 42 0 32"));
    addStrands(p.hair, p.colour.hair, both("M0 22V31M3 28C9 36 18 35 21 44M6 25Q16 28 20 36"));
}

void addCurl(Drawing &layer, QRgb hair, qreal x, qreal y, qreal radius)
{
    layer.shape(hair, both(disc(x, y, radius)));
    const Figure swirl = "M-.55 .1C-.5-.7 .6-.7 .55 .1C.5 .5-.1 .5-.1 .1";
    addStrands(layer, hair, both(QTransform(radius, 0, 0, radius, x, y).map(swirl.path)));
}

} // namespace

void tuftedHair(Portrait &p)
{
    p.hair.shape(
        p.colour.hair,
        "M-20.5 51L-22 46L-26 45L-22.5 41C-24 28-14 21-3 22L0 17L3 21.5L9 18.5L9 23C19 25 24 33 "
        "22.5 41L26 45L22 46L20.5 51L17 40L14 42L10 37L5 42L2 37L-5 42L-7 37L-14 42L-17 40Z");
}

void partedHair(Portrait &p)
{
    p.hair.shape(p.colour.hair, "M-19.5 53C-25 40-23 26-11 24C-6 15 12 16 19 25C25 31 23 44 19.5 53"
                                "L17.5 41C10 41-3 39-10 32Q-16 36-17.5 42Z");
    addStrands(p.hair, p.colour.hair, "M-10 31L-11 25M-7 29Q5 37 18 36M-6 25Q7 22 18 31");
}

void shortHair(Portrait &p)
{
    p.hair.shape(p.colour.hair, both("M15 32L21.5 33Q23 43 20 50L19.5 56L17 55.5Q18 43 15 32Z"));
}

void croppedCurls(Portrait &p)
{
    p.hair.shape(p.colour.hair,
                 symmetric("M0 19q4-2 7 1q5-1 7 3q5 0 5.5 5q4 2 3 7q2.5 4 0 7Q22 47 19.5 51L17.5 42"
                           "Q15 40 14.5 36Q8 33.5 0 34"));
    addStrands(p.hair, p.colour.hair, both("M3 26q2-2 4 0M11 29q2-2 4 1"));
}

void baldHead(Portrait &p)
{
    p.hair.shape(p.colour.hair, both("M16 34Q23 33 23.5 39Q26 44 22 49L19.5 52Q16 44 16 34Z"));
    p.hair.wash(white, 0.4, "M2 27.5Q9 27.5 12.5 33Q7 30.5 2 30Z");
}

void wildHair(Portrait &p)
{
    p.hair.shape(p.colour.hair, both("M14 29Q19 21 27 21L25 26Q31 25 35 28L30 32Q36 34 37 40L31 40"
                                     "Q34 44 33 49L27 46L20 51Q19 38 14 29Z"));
    addStrands(p.hair, p.colour.hair, both("M19 32L25 27M21 38L30 35M22 43L28 43"));
    p.hair.outline("M-2 23Q-5 17-1 15M2 23Q2 18 6 17");
}

void mopOfCurls(Portrait &p)
{
    p.behind.shape(p.colour.hair, rosette(0, 38, 26, 13));
    p.hair.patch(p.colour.hair, oval(0, 27, 18, 9));
    for (const QPointF at : {QPointF(20.5, 42), {17, 35.5}, {10.5, 33.5}, {3.5, 33}})
        addCurl(p.hair, p.colour.hair, at.x(), at.y(), 4.6);
    addStrands(p.hair, p.colour.hair, both("M3 21q3-4 6 0M13 25q4-3 6 2"));
}

void ringlets(Portrait &p)
{
    for (const QPointF at : {QPointF(24, 74), {25, 67}, {25.5, 59.5}, {25, 52}})
        addCurl(p.hair, p.colour.hair, at.x(), at.y(), 5.4);
    p.hair.shape(p.colour.hair,
                 symmetric("M0 22C17 22 27 33 24 49Q18 47 16.5 39Q12 42 8 39Q4 42 0 39.5"));
    addStrands(p.hair, p.colour.hair, both("M0 38V30M8 38Q8 32 5 28M16.5 38Q15 32 11 28"));
}

void plaits(Portrait &p)
{
    p.hair.shape(p.colour.hair, both("M26 80L30 90Q25 93 21 89L23 80Z"));
    for (int knot = 3; knot >= 0; --knot)
        p.hair.shape(p.colour.hair, both(oval(23 + knot * 0.5, 54 + knot * 7, 4.2, 5.2)));
    p.hair.shape(p.colour.trim, both("M24.5 80l-6-3v7l12-7v7Z"));
    addCentreParting(p);
}

void puffs(Portrait &p)
{
    p.behind.shape(p.colour.hair, both(rosette(22, 24, 11.5, 10)));
    addStrands(p.behind, p.colour.hair, both("M20 19q3-3 5 0M26 26q3-2 4 1"));
    p.behind.shape(p.colour.trim, both(disc(16.5, 29.5, 6)));
    addCentreParting(p);
}

void topknot(Portrait &p)
{
    p.behind.shape(p.colour.hair, oval(0, 17, 10.5, 9));
    addStrands(p.behind, p.colour.hair, "M-7 18Q-4 9 5 12M-2 19Q2 14 7 17");
    p.behind.shape(p.colour.trim, oval(0, 22, 10, 3.6));
    addCentreParting(p);
}

void pompadour(Portrait &p)
{
    p.behind.shape(p.colour.hair, oval(0, 15, 9.5, 7));
    addStrands(p.behind, p.colour.hair, "M-6 15Q0 8 6 14");
    p.hair.shape(p.colour.hair,
                 "M-19.5 54C-34 48-32 29-20 25C-12 15 12 15 20 25C32 29 34 48 19.5 54"
                 "C19 44 14 38 6 35C-2 41-17 35-19.5 54Z");
    addStrands(
        p.hair, p.colour.hair,
        "M6 34Q6 26 1 21M12 35Q16 29 12 23M19 43Q26 37 21 29M-2 35Q-9 30-7 22M-13 38Q-20 32-16 26"
        "M-21 46Q-28 40-24 32");
}

void longWaves(Portrait &p)
{
    p.behind.shape(p.colour.hair,
                   symmetric("M0 20C20 19 28 32 27 45C26 54 35 58 32 68C30 75 38 80 33 90H0"));
    addStrands(p.behind, p.colour.hair,
               both("M25 56C31 64 25 68 28 76S30 82 29 85M21 64Q24 70 22 79"));
    p.hair.shape(p.colour.hair,
                 "M-7 21C12 16 27 29 27 45Q26.5 54 29 63C15 62 20 46 14 42S-2 39-7 31"
                 "C-10 39-18 40-19 50Q-18 61-29 63C-25 50-31 25-7 21Z");
    addStrands(p.hair, p.colour.hair,
               "M-7 30V22M-3 27C4 36 19 32 22 48M2 24Q16 25 21 35M-11 28Q-21 34-22 48");
}

void bob(Portrait &p)
{
    p.behind.shape(darker(p.colour.hair), "M-22 45H22V71H-22Z");
    p.hair.shape(p.colour.hair, symmetric("M0 21C18 21 26 32 26 48C26 58 30 68 23 72Q19 73 15.5 70"
                                          "C20 62 19 50 17 41Q8 39.5 0 40"));
    addStrands(p.hair, p.colour.hair, both("M3 38L2 30M11 38Q11 32 8 27M22 44Q24 58 22 67"));
}

void haloOfCurls(Portrait &p)
{
    p.behind.shape(p.colour.hair, rosette(0, 41, 31, 17));
    addStrands(p.behind, p.colour.hair,
               both("M4 16q3-3 5 0M16 21q4-2 5 2M24 33q4-1 4 3M25 45q3 0 3 3"));
    p.hair.shape(p.colour.trim, symmetric("M0 23C13 23 21 31 22 44L19.5 46C16 34 9 31 0 31"));
    p.hair.patch(p.colour.hair, symmetric("M0 31C9 31 16 34 19.5 46C14 38 8 35.5 0 35.5"));
}

void handlebar(Portrait &p)
{
    p.features.shape(
        p.colour.hair,
        both("M0 62.5C4 59.5 8 63.5 12 63.3Q16 63 15.3 59C19.5 64 14 68 8 67.3Q3 67 0 64.5Z"));
}

void walrus(Portrait &p)
{
    p.features.shape(p.colour.hair,
                     symmetric("M0 62C7 59.5 13 64 14.5 71Q9 71 7 68.5Q3 69 0 66.5"));
    addStrands(p.features, p.colour.hair, both("M3 63.5L4.5 66.5M7.5 64L10 68"));
}

void thinMoustache(Portrait &p)
{
    p.features.patch(darker(p.colour.hair),
                     both("M.4 62.3Q4 61.5 7 63Q10 64 13 61Q11 66.3 5.5 65.2L.4 64.3Z"));
}

void goatee(Portrait &p)
{
    p.features.shape(p.colour.hair, "M-5.5 73Q0 70.5 4.5 73C5 79 2 84-1 87C-2 83-6 79-5.5 73Z");
}

void fullBeard(Portrait &p)
{
    p.head.shape(p.colour.hair,
                 symmetric("M0 62C9 60 16 64 19.5 52C24 62 22 72 18 77Q18 84 11 85Q7 91 0 91"));
    addStrands(p.head, p.colour.hair, both("M17 68Q17 74 14 78M9 75Q10 81 7 85M0 78V86"));
    p.head.patch(p.colour.skin, oval(1.3, 68, 7, 4.3));
}

void shortBeard(Portrait &p)
{
    p.head.shape(p.colour.hair, symmetric("M0 62C9 60 14 68 18 52H20C22 70 14 81 0 81"));
    p.head.patch(p.colour.skin, oval(1.3, 67.7, 8, 4.3));
}

void muttonChops(Portrait &p)
{
    p.hair.shape(p.colour.hair,
                 both("M17 38H21Q21 52 23 58Q28 64 24 68Q24 75 17 74Q12 71 13.5 65Q19 57 17 38Z"));
    addStrands(p.hair, p.colour.hair, both("M20 59Q23 64 21 67M17 65Q19 68 18 71"));
}

} // namespace metro::art
