#include "ui/common/fitted_text.h"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

namespace metro {

namespace {

/// Returns the height.
qreal breakIntoLines(QTextLayout &layout, qreal width)
{
    qreal height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return height;
}

bool breaksAWord(const QTextLayout &layout)
{
    const QString text = layout.text();
    for (int index = 1; index < layout.lineCount(); ++index) {
        const int start = layout.lineAt(index).textStart();
        if (start < text.size() && text[start - 1].isLetterOrNumber()
            && text[start].isLetterOrNumber())
            return true;
    }
    return false;
}

/// Qt's PDF engine leaves a gap where a font has pictures for glyphs, as emoji fonts do.
void paintPictureGlyphs(QPainter &painter, const QTextLayout &layout, const QRectF &rect)
{
    constexpr qreal sharpness = 5;
    const QList<QGlyphRun> runs = layout.glyphRuns();
    for (const QGlyphRun &run : runs) {
        if (run.rawFont().fontTable("CBLC").isEmpty() && run.rawFont().fontTable("sbix").isEmpty())
            continue;
        QImage image((rect.size() * sharpness).toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter imagePainter(&image);
        imagePainter.scale(sharpness, sharpness);
        imagePainter.drawGlyphRun({}, run);
        imagePainter.end();
        painter.drawImage(rect, image);
    }
}

} // namespace

void drawFittedText(QPainter &painter, const QRectF &rect, const QString &text,
                    const TextStyle &style)
{
    constexpr int smallestSize = 6;
    QTextOption option(style.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator));
    layout.setTextOption(option);
    qreal height = rect.height() + 1;
    QFont font = style.font;
    const auto fits = [&](int size) {
        // A word is broken only if much smaller type does not hold it either.
        return height <= rect.height()
               && (3 * size < 2 * style.font.pixelSize() || !breaksAWord(layout));
    };
    for (int size = font.pixelSize(); size >= smallestSize && !fits(size); --size) {
        font.setPixelSize(size);
        layout.setFont(font);
        height = breakIntoLines(layout, rect.width());
    }

    const qreal top = style.alignment == Qt::AlignTop ? rect.top() : rect.center().y() - height / 2;
    painter.setPen(style.colour);
    layout.draw(&painter, {rect.left(), top});
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        paintPictureGlyphs(painter, layout, {rect.left(), top, rect.width(), height});
}

qreal heightOfText(const QString &text, const QFont &font, qreal width)
{
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), font);
    return breakIntoLines(layout, width);
}

} // namespace metro
