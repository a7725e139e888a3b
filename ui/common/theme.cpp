#include "ui/common/theme.h"

namespace metro {

namespace {

constexpr QRgb navyInk = 0x14203a;
constexpr QRgb whiteInk = 0xffffff;

} // namespace

const Theme &Theme::light()
{
    // Orange, green and purple differ in lightness too, since their hues meet for the colour-blind.
    static const Theme theme{.frame = 0x1d2a44,
                             .onFrame = 0xa9b3c9,
                             .gold = 0xe0bd62,
                             .tile = 0xfaf6ec,
                             .emptySquare = 0xe6decb,
                             .grid = 0xcfc5ad,
                             .unusedTrack = 0xbfb59e,
                             .arrow = 0xd2372c,
                             .window = 0xefece6,
                             .card = 0xffffff,
                             .activeRow = 0xfdf4d7,
                             .text = 0x1d2a44,
                             .mutedText = 0x59637c,
                             .accent = 0x1d2a44,
                             .onAccent = whiteInk,
                             .owners = {{{0xf7c600, 0xa88200, navyInk},
                                         {0x1462c4, 0x0d4690, whiteInk},
                                         {0xf26a21, 0xb4460c, navyInk},
                                         {0x0b7d62, 0x075843, whiteInk},
                                         {0xc89bf0, 0x8a56bd, navyInk},
                                         {0x1b1c20, 0x050506, whiteInk}}}};
    return theme;
}

const Theme &Theme::dark()
{
    static const Theme theme{.frame = 0x0e1524,
                             .onFrame = 0x98a4bd,
                             .gold = 0xe0bd62,
                             .tile = 0x353f55,
                             .emptySquare = 0x202838,
                             .grid = 0x171e2c,
                             .unusedTrack = 0x626e88,
                             .arrow = 0xf0675c,
                             .window = 0x1a1f2b,
                             .card = 0x262d3d,
                             .activeRow = 0x3a4056,
                             .text = 0xeef1f7,
                             .mutedText = 0xb2bbce,
                             .accent = 0xe0bd62,
                             .onAccent = navyInk,
                             .owners = {{{0xf7c600, 0xffe070, navyInk},
                                         {0x1c6fd6, 0x7fb6ff, whiteInk},
                                         {0xf26a21, 0xffa06b, navyInk},
                                         {0x0c8266, 0x56d1ad, whiteInk},
                                         {0xc89bf0, 0xe6ccff, navyInk},
                                         {0x0a0a0c, 0xdfe3ec, whiteInk}}}};
    return theme;
}

const Theme &Theme::of(const QPalette &palette)
{
    return palette.window().color().lightness() < palette.windowText().color().lightness()
               ? dark()
               : light();
}

OwnerColours Theme::owner(Seat seat) const
{
    return seat == nobody ? OwnerColours{mutedText, mutedText, card} : owners[seat];
}

QPalette Theme::palette() const
{
    QPalette result(blend(card, window, 0.6F), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        result.setColor(role, text);
        result.setColor(QPalette::Disabled, role, blend(text, window, 0.45F));
    }
    result.setColor(QPalette::Base, card);
    result.setColor(QPalette::AlternateBase, window);
    result.setColor(QPalette::PlaceholderText, mutedText);
    result.setColor(QPalette::Highlight, accent);
    result.setColor(QPalette::HighlightedText, onAccent);
    result.setColor(QPalette::Link, accent);
    result.setColor(QPalette::ToolTipBase, card);
    result.setColor(QPalette::ToolTipText, text);
    return result;
}

QColor blend(const QColor &front, const QColor &back, float share)
{
    const auto mix = [share](float a, float b) { return a * share + b * (1 - share); };
    return QColor::fromRgbF(mix(front.redF(), back.redF()), mix(front.greenF(), back.greenF()),
                            mix(front.blueF(), back.blueF()));
}

} // namespace metro
