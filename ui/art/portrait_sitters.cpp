#include "ui/art/portrait_parts.h"
#include "ui/art/portraits.h"

namespace metro::art {

namespace {

constexpr QRgb pale = 0xfbdfc8, fair = 0xf6cfa8, olive = 0xe2b07e, tanned = 0xcb9060,
               brown = 0xa86c44, deep = 0x855234;
constexpr QRgb black = 0x2b2430, chestnut = 0x6e4026, auburn = 0xa6432a, ginger = 0xdd7630,
               blond = 0xf0c45c, grey = 0xb4b0b4, snowy = 0xf0eee8;
constexpr QRgb navy = 0x24407a, bottle = 0x23604c, plum = 0x6a2f66, wine = 0x8e2438,
               straw = 0xeed08a, charcoal = 0x35343f;

// Colours are: ground, skin, hair, coat, hat, trim.
// clang-format off
constexpr std::array<Sitter, characterFaceCount + personFaceCount> sitters{{
    // Titi, the newsboy
    {{0x7fbcd8, fair, ginger, 0x7a5a3a, 0x5f7a52, red}, 6,
     {childHead, roundEyes, buttonNose, gapGrin, freckles, tuftedHair, newsboyCap, jacket,
      neckerchief}},
    // Mimi
    {{0x8fcbb0, pale, blond, 0xe0688a, 0xe04a70, white}, -6,
     {childHead, roundEyes, fineBrows, buttonNose, smile, ringlets, bigBow, blouse}},
    // Gaston, the baker
    {{0xd0623c, fair, chestnut, white, white, navy}, -3,
     {plumpHead, laughingEyes, thickBrows, grin, handlebar, roundNose, shortHair, bakersCap, blouse,
      neckerchief, baguette}},
    // Rose, the flower seller
    {{0xe08c9c, tanned, black, 0x3f8a5c, straw, gold}, 5,
     {ovalHead, lashedEyes, fineBrows, buttonNose, paintedLips, longWaves, flowerHat, shawl}},
    // Marcel, the cyclist
    {{0xf0bc3c, olive, black, red, red, white}, 7,
     {longHead, winkingEyes, thickBrows, longNose, grin, thinMoustache, shortHair, cyclingCap,
      stripedJersey}},
    // Odile, the laundress
    {{0xb4c8e4, pale, auburn, 0xd98a4a, 0x2f62b0, white}, -5,
     {ovalHead, lashedEyes, fineBrows, buttonNose, grin, freckles, plaits, kerchief, shawl}},
    // Ninon, the milliner
    {{0xe8a86a, pale, chestnut, plum, plum, 0xf08ca0}, 3,
     {ovalHead, lashedEyes, fineBrows, straightNose, paintedLips, beautySpot, pompadour,
      featheredHat, highCollar, cameo, pearlEarrings}},
    // Léon, the ticket puncher
    {{0xa8c078, brown, black, navy, navy, gold}, -3,
     {squareHead, dotEyes, broadNose, smile, thinMoustache, shortHair, kepi, uniform}},
    // Berthe, who owns the café
    {{0x3f9a94, fair, auburn, wine, white, navy}, 4,
     {plumpHead, winkingEyes, fineBrows, buttonNose, paintedLips, pompadour, highCollar, cameo,
      pearlEarrings, coffeeCup}},
    // Anatole, the painter
    {{0xf0d488, fair, ginger, 0x5c86b8, wine, charcoal}, 6,
     {longHead, dotEyes, archedBrow, longNose, smirk, handlebar, goatee, shortHair, beret, blouse,
      floppyBow, paintbrush}},
    // Suzon, the motorist
    {{0x68a8d8, olive, black, 0xc8a878, 0x8a5632, red}, 8,
     {ovalHead, lashedEyes, fineBrows, straightNose, paintedLips, bob, motoringVeil, jacket,
      neckerchief}},
    // Firmin, the stationmaster
    {{0xc8503c, fair, grey, navy, navy, gold}, 2,
     {plumpHead, dotEyes, bushyBrows, smirk, walrus, roundNose, shortHair, peakedCap, uniform}},
    // Irma, the card reader
    {{0x45407e, fair, 0x7a2a22, wine, 0x1f8a86, gold}, -4,
     {ovalHead, hoodedEyes, fineBrows, straightNose, paintedLips, beautySpot, longWaves, turban,
      shawl, hoopEarrings, playingCard}},
    // Octave, the professor
    {{0x5f9468, pale, snowy, 0x7a5238, white, red}, -5,
     {longHead, dotEyes, bushyBrows, longNose, smile, wrinkles, wildHair, jacket, bowTie,
      spectacles}},
    // Hortense, the countess
    {{0x9a6aa8, pale, 0xdcd8e4, 0x2f2a48, 0xb89a80, wine}, -2,
     {longHead, hoodedEyes, archedBrow, longNose, primLips, wrinkles, pompadour, tiara, furStole,
      pearls, pearlEarrings, lorgnette}},
    // Isidore, the chief engineer
    {{0xd6a63e, fair, 0x8a868c, charcoal, 0x26252e, bottle}, 2,
     {squareHead, dotEyes, sternBrows, longNose, smirk, handlebar, muttonChops, topHat, jacket,
      necktie, monocle}},

    // Children
    {{0xf0c85c, pale, chestnut, navy, white, red}, 5,
     {childHead, roundEyes, fineBrows, buttonNose, grin, tuftedHair, sailorCollar}},
    {{0xf0a0a0, brown, black, 0x2f9a8c, white, gold}, -5,
     {childHead, roundEyes, fineBrows, buttonNose, grin, puffs, blouse}},
    {{0x98c880, pale, ginger, 0x3a68b0, white, white}, 4,
     {childHead, roundEyes, fineBrows, buttonNose, smile, freckles, plaits, blouse}},
    {{0x88c4e0, tanned, 0x45291e, 0xd8642c, white, white}, -4,
     {childHead, roundEyes, buttonNose, gapGrin, mopOfCurls, stripedJersey}},
    // Adults
    {{0x6aa8b8, fair, blond, bottle, red, gold}, 4,
     {ovalHead, lashedEyes, fineBrows, straightNose, paintedLips, longWaves, hairFlower, blouse}},
    {{0xe8a04c, deep, black, 0x3a6aa0, white, red}, -3,
     {squareHead, dotEyes, thickBrows, broadNose, grin, croppedCurls, jacket, bowTie}},
    {{0xe07a68, 0xf2d2a4, black, 0x2f5a94, white, gold}, -5,
     {ovalHead, lashedEyes, fineBrows, buttonNose, smile, bob, highCollar, cameo}},
    {{0x80b89c, fair, chestnut, 0xa8603a, straw, navy}, 5,
     {squareHead, dotEyes, thickBrows, straightNose, smile, shortBeard, partedHair, boater, jacket,
      necktie}},
    {{0xb098d0, brown, black, 0xe8b038, white, 0xe8603c}, 4,
     {ovalHead, lashedEyes, fineBrows, broadNose, paintedLips, haloOfCurls, shawl, hoopEarrings}},
    {{0xecd0a0, olive, black, plum, 0x2f7f9a, gold}, -4,
     {ovalHead, lashedEyes, thickBrows, straightNose, smile, headscarf, blouse}},
    // Grandparents
    {{0xd88ca8, fair, snowy, 0x5a5a9a, white, white}, 4,
     {plumpHead, laughingEyes, fineBrows, buttonNose, smile, wrinkles, topknot, shawl, cameo,
      spectacles}},
    {{0x6890c0, tanned, snowy, bottle, white, wine}, -3,
     {ovalHead, dotEyes, bushyBrows, smile, fullBeard, walrus, roundNose, baldHead, jacket}},
}};
// clang-format on

} // namespace

const Sitter *sitter(int face)
{
    return face >= 0 && face < std::ssize(sitters) ? &sitters[face] : nullptr;
}

} // namespace metro::art
