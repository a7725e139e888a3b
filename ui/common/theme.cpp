#include "ui/common/theme.h"

#include <QApplication>

namespace metro {

namespace {

constexpr QRgb darkInk = 0x14201c;
constexpr QRgb whiteInk = 0xffffff;

// Orange, green and purple differ in lightness too, because colour-blind people can confuse their
// hues.
const std::array<OwnerColours, maxPlayers> ownersOnLight{{{0xf7c000, 0x7a5c00, darkInk},
                                                          {0x1466c8, 0x0b3c7c, whiteInk},
                                                          {0xf26a21, 0x96350a, darkInk},
                                                          {0x0b8259, 0x064d36, whiteInk},
                                                          {0xc594f0, 0x70399f, darkInk},
                                                          {0x25262b, 0x050506, whiteInk}}};

const Theme *&themeInUse()
{
    static const Theme *theme = &Theme::day();
    return theme;
}

} // namespace

const Theme &Theme::day()
{
    static const Theme theme{.ground = 0x12302a,
                             .frame = 0x1f4d40,
                             .onFrame = 0xe9e2cc,
                             .brass = 0xdcba68,
                             .street = 0xeadfc0,
                             .block = 0xdccca4,
                             .park = 0xbfcc9c,
                             .river = 0xadcbc8,
                             .grid = 0xbfac7c,
                             .tile = 0xfbf6e9,
                             .rail = 0x8b7c5c,
                             .sleeper = 0xdfd2b0,
                             .arrow = 0xb82c22,
                             .card = 0xfbf6e9,
                             .field = 0xfffdf7,
                             .activeRow = 0xf6e6b4,
                             .text = 0x1c2622,
                             .mutedText = 0x56605a,
                             .heading = 0x1f4d40,
                             .accent = 0x1d3f78,
                             .onAccent = whiteInk,
                             .owners = ownersOnLight};
    return theme;
}

const Theme &Theme::night()
{
    static const Theme theme{.isDark = true,
                             .ground = 0x081412,
                             .frame = 0x14332b,
                             .onFrame = 0xd9d3bd,
                             .brass = 0xdcba68,
                             .street = 0x23303a,
                             .block = 0x141e27,
                             .park = 0x172f27,
                             .river = 0x1a3450,
                             .grid = 0x3a4650,
                             .tile = 0x323d45,
                             .rail = 0x909890,
                             .sleeper = 0x465158,
                             .arrow = 0xf47f72,
                             .card = 0x1a2926,
                             .field = 0x12201d,
                             .activeRow = 0x333f2f,
                             .text = 0xf2eedf,
                             .mutedText = 0xb6bdb0,
                             .heading = 0xe6c878,
                             .accent = 0xe6c06a,
                             .onAccent = darkInk,
                             .owners = {{{0xf7c000, 0xffe588, darkInk},
                                         {0x1c6fd6, 0x8fc0ff, whiteInk},
                                         {0xf26a21, 0xffb286, darkInk},
                                         {0x0b8259, 0x63dcae, whiteInk},
                                         {0xc594f0, 0xe9d2ff, darkInk},
                                         {0x0a0a0c, 0xdfe3ec, whiteInk}}}};
    return theme;
}

const Theme &Theme::highContrast()
{
    static const Theme theme{.isPlain = true,
                             .ground = Qt::black,
                             .frame = 0x101a30,
                             .onFrame = 0xffffff,
                             .brass = 0xffd84a,
                             .street = 0xd9dce2,
                             .block = 0xd9dce2,
                             .park = 0xd9dce2,
                             .river = 0xd9dce2,
                             .grid = 0x747b88,
                             .tile = 0xffffff,
                             .rail = 0x6a6f78,
                             .sleeper = 0xffffff,
                             .arrow = 0xc00000,
                             .card = 0xffffff,
                             .field = 0xffffff,
                             .activeRow = 0xffee99,
                             .text = Qt::black,
                             .mutedText = 0x30343c,
                             .heading = Qt::black,
                             .accent = 0x00247d,
                             .onAccent = whiteInk,
                             .owners = ownersOnLight};
    return theme;
}

const Theme &Theme::largePrint() const
{
    const auto bold = [](Theme theme, QRgb empty, QRgb laid) {
        theme.isPlain = theme.isLargePrint = true;
        theme.block = empty;
        theme.tile = laid;
        theme.rail = theme.text;
        theme.grid = blend(theme.text, empty, 0.45F);
        return theme;
    };
    static const Theme light = bold(highContrast(), 0xcdd2da, 0xffffff);
    static const Theme dark = bold(night(), 0x39444e, 0x0c1114);
    return isDark ? dark : light;
}

const Theme &Theme::current()
{
    return *themeInUse();
}

void Theme::use() const
{
    themeInUse() = this;
    QApplication::setPalette(palette());
}

OwnerColours Theme::owner(std::optional<Colour> colour) const
{
    return colour ? owners[static_cast<int>(*colour)] : OwnerColours{mutedText, text, card};
}

QPalette Theme::palette() const
{
    QPalette result(card, card);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        result.setColor(role, text);
        result.setColor(QPalette::Disabled, role, blend(text, card, 0.5F));
    }
    result.setColor(QPalette::Base, field);
    result.setColor(QPalette::AlternateBase, card);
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

QColor withAlpha(QColor colour, float alpha)
{
    colour.setAlphaF(alpha);
    return colour;
}

} // namespace metro
