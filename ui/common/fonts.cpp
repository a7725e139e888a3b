#include "ui/common/fonts.h"

#include "ui/common/theme.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QFontDatabase>
#include <QFontInfo>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace metro {

void loadCarriedFonts()
{
    QDirIterator files(QCoreApplication::applicationDirPath() + u"/fonts"_s,
                       {u"*.otf"_s, u"*.ttf"_s}, QDir::Files);
    // Qt would open a font by a narrow path, which cannot hold a user's name such as Łukasz.
    while (files.hasNext()) {
        if (QFile font(files.next()); font.open(QIODevice::ReadOnly))
            QFontDatabase::addApplicationFontFromData(font.readAll());
    }
}

QFont textFont(const QFont &desktop, qreal scale)
{
    // Cabin runs small beside the usual desktop faces.
    constexpr qreal cabinAllowance = 1.1;
    QFont font = desktop;
    font.setFamilies({u"Cabin"_s, desktop.family()});
    font.setPointSizeF(QFontInfo(desktop).pointSizeF() * cabinAllowance * scale);
    return font;
}

QFont scaledFont(QFont font, qreal scale)
{
    font.setPointSizeF(scale * font.pointSizeF());
    return font;
}

QFont drawingFont(int size, QFont::Weight weight)
{
    QFont font;
    font.setFamilies({u"Cabin"_s, font.family()});
    font.setPixelSize(std::max(size, 1));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QFont headingFont(int size)
{
    QFont font = drawingFont(size);
    font.setFamilies(QStringList{u"Irianis ADF Style Std"_s} + font.families());
    // Shaping with this face joins oe and ae, which would turn the name Koen into Kœn.
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

QFont figureFont(const Theme &theme, int size)
{
    return theme.isPlain ? drawingFont(size) : headingFont(size);
}

void drawCentredText(QPainter &painter, QPointF centre, const QString &text, const QFont &font,
                     const QColor &colour)
{
    painter.setFont(font);
    painter.setPen(colour);
    const QFontMetricsF metrics(font, painter.device());
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2,
                     text);
}

} // namespace metro
