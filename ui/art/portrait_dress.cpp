#include "ui/art/portrait_parts.h"

namespace metro::art {

namespace {

void addShoulders(Portrait &p, QRgb cloth)
{
    p.body.shape(towards(p.colour.skin, 0x8a3a28, 0.2), "M-8 66H8V80L12 90H-12L-8 80Z");
    p.body.shape(cloth, symmetric("M0 85Q7 85 9 79C16 82 36 81 40 102H0"));
}

void addLenses(Portrait &p, const QPainterPath &lenses)
{
    p.glasses.wash(white, 0.22, lenses);
    p.glasses.line(ink, 1.9, lenses);
    p.glasses.line(gold, 0.9, lenses);
}

} // namespace

void jacket(Portrait &p)
{
    addShoulders(p, p.colour.coat);
    p.body.shape(white, symmetric("M0 82L9 77L11 82L0 104"));
    p.body.shape(darker(p.colour.coat), both("M10 78L18 84L14 88L17 91L1 104Z"));
    p.body.shape(white, both("M0 82L9 76L10.5 81L6 87Z"));
}

void blouse(Portrait &p)
{
    addShoulders(p, p.colour.coat);
    p.body.shape(white, both("M0 84Q7 83 9 78L17 81C17 91 4 94 0 84Z"));
    p.body.patch(white, disc(0, 94, 1.3));
}

void stripedJersey(Portrait &p)
{
    addShoulders(p, white);
    p.body.line(p.colour.coat, 3, "M-22 85Q0 93 22 85M-31 90Q0 100 31 90");
    p.body.shape(p.colour.coat, symmetric("M0 79Q6 79 9 76L10.5 82Q6 86 0 86"));
}

void sailorCollar(Portrait &p)
{
    addShoulders(p, white);
    p.body.shape(p.colour.coat, both("M0 91L9 78L27 84Q16 94 0 96Z"));
    p.body.line(white, 1, both("M22 84.5Q14 91 4 93"));
    p.body.shape(p.colour.trim, both("M0 93L7 100H1Z"));
}

void uniform(Portrait &p)
{
    addShoulders(p, p.colour.coat);
    p.body.shape(p.colour.coat, both("M0 79L10 75L11.5 83Q6 87 0 87Z"));
    p.body.line(gold, 1.3, both("M3 84Q7 83.5 9.5 81.5M17 84L28 88"));
    p.body.shape(gold, both(disc(6, 93, 2)));
}

void shawl(Portrait &p)
{
    addShoulders(p, white);
    p.body.shape(p.colour.coat, both("M10 78C18 81 37 81 41 102H-4Q8 92 10 78Z"));
    p.body.line(p.colour.trim, 1.5, both("M14 83Q12 93 5 100"));
}

void highCollar(Portrait &p)
{
    addShoulders(p, p.colour.coat);
    p.body.shape(white, symmetric("M0 80H9L16 82q2 5-3 6q0 5-6 5q-2 5-7 4"));
    p.body.shape(white, symmetric("M0 72H8.5L9 82Q5 85 0 85"));
}

void furStole(Portrait &p)
{
    addShoulders(p, p.colour.coat);
    p.body.shape(
        p.colour.hat,
        both("M10 76q5-3 8 1q6-2 8 3q6-1 7 5q6 2 4 8L12 104q-5-3-2-7q-3-4 0-7q-3-4 0-7q-2-4 0-7Z"));
    p.body.line(darker(p.colour.hat), 0.9, both("M16 83l1 3M23 85l1 3M16 91l1 3"));
}

void neckerchief(Portrait &p)
{
    p.body.shape(p.colour.trim, "M-10 76Q0 83 10 76L12 82Q0 90-12 82Z");
    p.body.shape(p.colour.trim, "M3 86Q-4 89-4 97Q3 94 3 86Q7 95 15 94Q12 87 3 86Z");
    p.body.shape(p.colour.trim, disc(3, 86, 2.7));
}

void bowTie(Portrait &p)
{
    p.body.shape(p.colour.trim, both("M0 85L9 81V90Z"));
    p.body.shape(p.colour.trim, disc(0, 85.3, 2.1));
}

void floppyBow(Portrait &p)
{
    p.body.shape(p.colour.trim, both("M0 86L11 97L4 100ZM0 85C8 77 19 80 17 88S6 91 0 85Z"));
}

void necktie(Portrait &p)
{
    p.body.shape(p.colour.trim, symmetric("M0 82L3 84.5L2 88L4 96L0 103"));
    p.body.patch(gold, disc(0, 91, 1.2));
}

void pearls(Portrait &p)
{
    for (const QPointF at : {QPointF(9.5, 83), {8, 86.5}, {5.3, 89}, {1.9, 90.3}})
        p.body.shape(white, both(disc(at.x(), at.y(), 1.9)));
}

void cameo(Portrait &p)
{
    p.body.shape(gold, oval(0, 86, 3.4, 4));
    p.body.patch(p.colour.trim, oval(0, 86, 1.9, 2.5));
}

void spectacles(Portrait &p)
{
    addLenses(p, both(disc(8.6, 52.5, 6.2)));
    p.glasses.line(ink, 1.1, both("M0 50.5Q1.5 50.5 2.3 51.5M15 51.5L18.5 50.3"));
}

void monocle(Portrait &p)
{
    addLenses(p, disc(8.8, 52.3, 6));
    p.glasses.line(gold, 0.8, "M14 56C22 68 24 82 15 90");
}

void lorgnette(Portrait &p)
{
    addLenses(p, both(oval(8.6, 52.5, 6.3, 5.2)));
    const Figure frame = "M-2 51.5Q0 50 2 51.5M15 53.5L23 82";
    p.glasses.line(ink, 2.3, frame);
    p.glasses.line(gold, 1.2, frame);
    p.glasses.shape(white, "M19 76C22 72 29 73 30 79L33 92L24 96L21 86Q16 83 19 76Z");
    p.glasses.line(ink, 0.6, "M19 78l5-1M19.5 81.5l5-1");
}

void hoopEarrings(Portrait &p)
{
    p.hat.line(ink, 2.6, both(disc(22.5, 63.5, 4.5)));
    p.hat.line(gold, 1.5, both(disc(22.5, 63.5, 4.5)));
}

void pearlEarrings(Portrait &p)
{
    p.hat.shape(white, both(oval(21.8, 60.5, 1.8, 2.3)));
}

void baguette(Portrait &p)
{
    p.hand.shape(0xd99a48, "M22 96L31 50C33 41 42 43 41 52L33 98Z");
    p.hand.line(0xfbe6b4, 1.6, "M33.5 56l4.5-4M31.5 65l5-4M30 74l5-4M28 83l5-4");
}

void paintbrush(Portrait &p)
{
    p.hand.shape(0xc98a4a, "M23 96L31.5 62L34.5 63L26 97Z");
    p.hand.shape(white, "M31.2 63L32.5 57L36 58L34.8 64Z");
    p.hand.shape(0x2468c8, "M32.5 57C31 52 36 50 37.5 45C40 51 40 56 36 58Z");
}

void coffeeCup(Portrait &p)
{
    p.hand.line(white, 1.3, "M-30 70q-3-3 0-6q3-3 0-6");
    p.hand.shape(white, oval(-26, 85, 11, 2.6));
    p.hand.shape(white, "M-20 75c8-1 7 8-2 7ZM-35 74H-19C-19 88-35 88-35 74Z");
    p.hand.shape(0x5a3020, oval(-27, 74, 8, 1.8));
}

void playingCard(Portrait &p)
{
    p.hand.shape(white, "M21 69L36 73L31 93L16 89Z");
    p.hand.patch(red, "M24.8 86C17 77 25 74 26.6 78.7C30.5 75 35.5 82 24.8 86Z");
    p.hand.shape(p.colour.skin, "M17 94C16 87 22 86 26 89L30 94L22 100Z");
}

} // namespace metro::art
