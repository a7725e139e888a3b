#pragma once

#include "ui/art/drawing.h"

#include <array>

/// The parts that portraits are made of. The medallion spans x from -50 to 50 and y from 0 to 100.
/// Every head has its crown near y = 24, its eyes at 52 and its chin near 76, so all parts fit all.
namespace metro::art {

struct Colouring {
    QRgb ground;
    QRgb skin;
    QRgb hair;
    QRgb coat;
    QRgb hat;
    QRgb trim;
};

/// A portrait in the making. Parts may come in any order, as each adds to its own layers.
struct Portrait {
    Colouring colour;
    Drawing behind{};
    Drawing body{};
    Drawing head{};
    Drawing features{};
    Drawing hair{};
    Drawing hat{};
    Drawing glasses{};
    Drawing hand{};
};

using Part = void(Portrait &);

Part ovalHead, childHead, plumpHead, squareHead, longHead;
Part roundEyes, lashedEyes, dotEyes, laughingEyes, hoodedEyes, winkingEyes;
Part fineBrows, thickBrows, bushyBrows, sternBrows, archedBrow;
Part buttonNose, straightNose, roundNose, longNose, broadNose;
Part smile, grin, gapGrin, smirk, paintedLips, primLips;
Part freckles, wrinkles, beautySpot;

Part tuftedHair, partedHair, shortHair, croppedCurls, baldHead, wildHair, mopOfCurls;
Part ringlets, plaits, puffs, topknot, pompadour, longWaves, bob, haloOfCurls;
Part handlebar, walrus, thinMoustache, goatee, fullBeard, shortBeard, muttonChops;

Part newsboyCap, bigBow, bakersCap, flowerHat, cyclingCap, kerchief, featheredHat, kepi, beret;
Part motoringVeil, peakedCap, turban, tiara, topHat, boater, headscarf, hairFlower;

Part jacket, blouse, stripedJersey, sailorCollar, uniform, shawl, highCollar, furStole;
Part neckerchief, bowTie, floppyBow, necktie, pearls, cameo;
Part spectacles, monocle, lorgnette, hoopEarrings, pearlEarrings;
Part baguette, paintbrush, playingCard, coffeeCup;

struct Sitter {
    Colouring colour;
    /// Degrees by which the head leans. The face turns to the same side.
    qreal lean;
    /// Unused places are null.
    std::array<Part *, 12> parts;
};

/// Null for an unknown face.
const Sitter *sitter(int face);

} // namespace metro::art
