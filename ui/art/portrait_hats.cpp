#include "ui/art/portrait_parts.h"

namespace metro::art {

namespace {

constexpr QRgb leafGreen = 0x4f8a4a;
constexpr QRgb patentLeather = 0x25242c;

void addFlower(Drawing &layer, QRgb petals, qreal x, qreal y, qreal radius)
{
    layer.shape(petals, rosette(x, y, radius, 6));
    layer.shape(gold, disc(x, y, radius * 0.3));
}

void addVisor(Portrait &p)
{
    p.hat.shape(patentLeather, symmetric("M0 34Q13 34 21 36C19 42 9 43 0 43"));
    p.hat.line(0x8a8c9a, 0.9, "M5 40.3Q12 40 16 38");
}

} // namespace

void newsboyCap(Portrait &p)
{
    p.hat.shape(darker(p.colour.hat), oval(-3, 13.5, 3, 2));
    p.hat.shape(p.colour.hat, "M-21 39C-36 35-28 15-3 14C18 12 33 23 25 33L20 37Q0 29-21 39Z");
    p.hat.line(darker(p.colour.hat), 0.8,
               "M-3 15Q-18 20-20 35M-3 15Q-6 22-5 31M-3 15Q10 18 13 30M-3 15Q20 15 24 29");
    p.hat.shape(darker(p.colour.hat), "M-17 36C-4 27 20 27 28 39C16 36 0 40-17 36Z");
}

void bigBow(Portrait &p)
{
    p.hat.shape(p.colour.hat, both("M2 20C8 8 22 6 25 12C28 19 27 28 22 30C15 31 7 27 2 24Z"));
    p.hat.line(darker(p.colour.hat), 1, both("M4 21Q10 16 16 16M4 23Q11 23 16 25"));
    p.hat.shape(p.colour.hat, oval(0, 22, 4.2, 4.8));
}

void bakersCap(Portrait &p)
{
    p.hat.shape(white, symmetric("M0 6Q8 4 12 9C24 4 33 20 20 28H0"));
    p.hat.line(0xc4b8a4, 0.9, both("M12 10Q14 17 11 25M3 13V24"));
    p.hat.shape(white, symmetric("M0 25Q12 25 20.5 27.5L21 38Q12 35 0 35"));
}

void flowerHat(Portrait &p)
{
    p.behind.shape(p.colour.hat, oval(0, 37, 36, 22));
    p.behind.line(darker(p.colour.hat), 0.6, oval(0, 37, 32, 18.5));
    p.hat.shape(leafGreen, both("M17 28Q27 24 30 35Q20 37 17 28ZM6 21Q8 11 17 13Q16 21 6 21Z"));
    addFlower(p.hat, white, -17, 27, 5.5);
    addFlower(p.hat, 0xf08ca0, 17, 27, 6);
    addFlower(p.hat, 0xf08ca0, -7, 22, 6.3);
    addFlower(p.hat, red, 6, 21.5, 7.3);
}

void cyclingCap(Portrait &p)
{
    p.hat.shape(white, symmetric("M0 18C14 18 22 26 21.5 39Q10 35 0 35"));
    p.hat.shape(p.colour.hat, symmetric("M0 18Q3 18 5 18.5L7 35H0"));
    p.hat.shape(p.colour.hat, symmetric("M0 28Q13 28 19 38.5Q9 36.5 0 37"));
}

void kerchief(Portrait &p)
{
    p.hat.shape(p.colour.hat,
                "M-22 49C-30 28-14 17 0 17S30 28 22 49C20 36 10 29 0 29S-20 36-22 49Z");
    p.hat.shape(p.colour.hat,
                "M8 19C0 18-5 12-4 7C3 7 8 11 9 18C12 11 19 9 25 12C23 18 16 21 8 19Z");
    p.hat.shape(p.colour.hat, disc(8.5, 19.5, 3.3));
    for (const QPointF at : {QPointF(21, 35), {17, 28}, {10, 26}, {2.5, 24}})
        p.hat.patch(white, both(disc(at.x(), at.y(), 1.2)));
}

void featheredHat(Portrait &p)
{
    p.hat.shape(p.colour.hat, "M-18 31L-17 16Q-2 7 13 12L19 26Z");
    p.hat.shape(p.colour.trim, "M-18 31L-17.5 23Q0 16 16 19L19 26Z");
    p.hat.shape(p.colour.hat, "M-41 43C-34 26 10 19 38 22C40 30 24 34 8 34S-26 47-41 43Z");
    p.hat.shape(white,
                "M6 24C8 8-8 1-21 9C-32 14-37 25-33 34Q-28 31-28 26Q-23 27-21 21Q-16 24-13 19"
                "Q-8 23-5 20Q-1 25 6 24Z");
    p.hat.line(0xc4b0a8, 0.7, "M5 23C-2 8-22 8-31 28M-6 14l-3-5M-15 14l-5-3M-23 18l-5-1");
    addFlower(p.hat, p.colour.trim, 8, 23, 5.5);
}

void kepi(Portrait &p)
{
    p.hat.shape(p.colour.hat, symmetric("M0 12Q11 12 17.5 14L21 37H0"));
    p.hat.shape(p.colour.coat, symmetric("M0 26Q11 26 19.6 28L21 37H0"));
    p.hat.line(gold, 1.1, both("M0 26Q11 26 19 28M10 14L11 26"));
    addVisor(p);
    p.hat.shape(gold, disc(0, 23, 3.8));
}

void beret(Portrait &p)
{
    p.hat.line(ink, 2.2, "M-3 16l-1.5-4.5");
    p.hat.shape(p.colour.hat,
                "M20 35C29 26 18 14-2 15C-22 16-39 30-33 38Q-29 42-20 39Q0 28 20 35Z");
    p.hat.line(lighter(p.colour.hat), 0.8, "M-24 35Q-4 24 18 30");
}

void motoringVeil(Portrait &p)
{
    p.behind.shape(p.colour.trim, "M-12 76C-24 62-34 72-49 56L-46 69L-51 78C-34 86-24 76-12 84Z");
    p.hat.shape(p.colour.hat,
                symmetric("M0 18C18 18 26 30 25.5 48Q26 62 19 67Q20 50 17 39Q8 36 0 36"));
    p.hat.line(ink, 4, "M-23 36Q0 26 23 36");
    p.hat.shape(gold, both(disc(9.3, 30.5, 8.3)));
    p.hat.shape(0x9fd8e0, both(disc(9.3, 30.5, 5.7)));
    p.hat.line(white, 1.3, "M-12.5 31l4-4M6 31l4-4");
}

void peakedCap(Portrait &p)
{
    p.hat.shape(white, symmetric("M0 13C14 13 29 17 28 23L20 31H0"));
    p.hat.shape(p.colour.hat, symmetric("M0 26Q12 26 21 28.5V37H0"));
    p.hat.line(gold, 1.2, both("M6 29.5Q13 29.7 19.5 31.5"));
    addVisor(p);
    p.hat.shape(gold, symmetric("M0 19L1.8 23L6 23.4L2.9 26.3L3.8 30.5L0 28.3"));
}

void turban(Portrait &p)
{
    p.hat.shape(p.colour.hat, symmetric("M0 13C18 11 31 28 22 49Q15 38 0 34"));
    p.hat.line(lighter(p.colour.hat), 1,
               both("M2 30Q17 31 23 41M2 27Q14 22 23 29M2 24Q7 17 15 18"));
    for (const QPointF at : {QPointF(5.5, 37), {11, 39}, {16, 42.5}})
        p.hat.shape(gold, both(disc(at.x(), at.y(), 1.7)));
    p.hat.shape(gold, "M1 18A7.5 7.5 0 1 0 7 29A6.3 6.3 0 0 1 1 18Z");
}

void tiara(Portrait &p)
{
    p.hat.shape(gold, symmetric("M0 9L4 18L9 13L11 20L17 18L15 27Q8 23 0 23"));
    p.hat.shape(white, both(disc(9, 13, 1.6)));
    p.hat.shape(white, both(disc(17, 18, 1.5)));
    p.hat.shape(p.colour.trim, oval(0, 18, 2, 2.8));
}

void topHat(Portrait &p)
{
    p.hat.shape(p.colour.hat, symmetric("M0 4Q13 4 20 7Q17 20 18.5 34H0"));
    p.hat.wash(white, 0.2, "M7 6.5L12 7.5Q10.5 16 11 25H7Z");
    p.hat.shape(p.colour.trim, symmetric("M0 26Q10 26 18 25L18.5 34H0"));
    p.hat.shape(p.colour.hat, symmetric("M0 33C14 33 24 32 29 28C32 36 18 39 0 39"));
}

void boater(Portrait &p)
{
    p.hat.shape(p.colour.hat, oval(0, 32, 32, 5.5));
    p.hat.shape(p.colour.hat, symmetric("M0 15Q12 15 19 17V30Q10 33 0 33"));
    p.hat.shape(p.colour.trim, symmetric("M0 26Q10 26 19 23.5V30Q10 33 0 33"));
}

void headscarf(Portrait &p)
{
    p.hat.shape(p.colour.hat,
                "M0 19C18 19 27 32 27 50C27 64 24 72 27 82C16 96-16 96-27 82C-24 72-27 64-27 50"
                "C-27 32-18 19 0 19ZM0 33C-11 33-18 41-18 52C-18 66-9 75 0 75S18.5 66 18.5 52"
                "C18.5 41 11 33 0 33Z");
    p.hat.line(p.colour.trim, 1.5, both("M0 29.5C13 29.5 21 39 22 51"));
    p.hat.line(darker(p.colour.hat), 0.9, "M22 63C16 80-4 84-20 76M23 76C14 88-4 90-16 85");
}

void hairFlower(Portrait &p)
{
    p.hat.shape(leafGreen, "M-20 36Q-31 36-30 46Q-21 45-20 36Z");
    addFlower(p.hat, p.colour.hat, -19, 32, 7);
}

} // namespace metro::art
