#include "ui/sheet/sheet_pen.h"

#include "ui/art/portraits.h"
#include "ui/common/fonts.h"
#include "ui/sheet/sheet_ornament.h"

#include <QPainter>

namespace metro {

namespace {

Theme ornateTheme()
{
    Theme theme = Theme::day();
    // In grey, yellow needs a darker edge to stand out from unused track.
    theme.owners[0].edge = theme.owners[0].edge.darker(200);
    return theme;
}

/// The theme for large print. Its backgrounds are white, so only lines and text take ink.
Theme paperTheme()
{
    Theme theme = Theme::highContrast();
    theme.frame = theme.ground = Qt::white;
    theme.onFrame = theme.brass = theme.mutedText = Qt::black;
    theme.grid = QColor(0xb4b4b4);
    theme.rail = QColor(0x8c8c8c);
    theme.arrow = Qt::transparent;
    theme.owners = ornateTheme().owners;
    return theme;
}

} // namespace

SheetPen::SheetPen(QPainter &painter, SheetStyle style)
    : m_painter(painter)
    , m_isLarge(style == SheetStyle::LargePrint)
    , m_theme(m_isLarge ? paperTheme() : ornateTheme())
{
}

SheetPen::SheetPen(QPainter &painter, const Theme &theme)
    : m_painter(painter)
    , m_isLarge(false)
    , m_theme(theme)
{
}

TextStyle SheetPen::plain(Qt::Alignment alignment) const
{
    return {drawingFont(size(), QFont::Normal), m_theme.text, alignment};
}

TextStyle SheetPen::bold(Qt::Alignment alignment) const
{
    return {drawingFont(size()), m_theme.text, alignment};
}

TextStyle SheetPen::minor(Qt::Alignment alignment) const
{
    return {drawingFont(m_isLarge ? 23 : 14, QFont::Normal), m_theme.mutedText, alignment};
}

TextStyle SheetPen::display(int size, Qt::Alignment alignment) const
{
    return {figureFont(m_theme, size), m_theme.heading, alignment};
}

void SheetPen::write(const QRectF &rect, const QString &text, const TextStyle &style) const
{
    drawFittedText(m_painter, rect, text, style);
}

void SheetPen::ruleUnder(const QRectF &rect, qreal width) const
{
    m_painter.setPen(QPen(m_theme.heading, width, Qt::SolidLine, Qt::FlatCap));
    m_painter.drawLine(rect.bottomLeft(), rect.bottomRight());
}

void SheetPen::paintFace(const QRectF &circle, int face) const
{
    paintPortrait(m_painter, circle, face, m_theme.isPlain);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(m_theme.frame, 4));
    m_painter.drawEllipse(circle);
    m_painter.setPen(QPen(m_theme.brass, 2.2));
    m_painter.drawEllipse(circle);
}

QRectF SheetPen::heading(const QRectF &area, const QString &text) const
{
    const QRectF line(area.topLeft(), QSizeF(area.width(), m_isLarge ? 38 : 28));
    write(line, text, display(m_isLarge ? 30 : 21));
    if (m_isLarge)
        ruleUnder(line, 2);
    else
        paintScrolledRule(m_painter, m_theme, {line.bottomLeft(), line.bottomRight()});
    return area.adjusted(0, line.height() + 4, 0, 0);
}

} // namespace metro
