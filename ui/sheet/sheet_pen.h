#pragma once

#include "ui/common/fitted_text.h"
#include "ui/common/theme.h"
#include "ui/sheet/sheet_style.h"

#include <QRectF>

namespace metro {

/// The colours, type and rules that all parts of a score sheet share.
class SheetPen
{
public:
    SheetPen(QPainter &painter, SheetStyle style);
    /// For a part of a sheet that the window shows too.
    SheetPen(QPainter &painter, const Theme &theme);

    QPainter &painter() const { return m_painter; }
    const Theme &theme() const { return m_theme; }
    bool isLarge() const { return m_isLarge; }
    /// The size of ordinary text, in the layout's units. In large print it comes to 14 points.
    int size() const { return m_isLarge ? 27 : 17; }

    TextStyle plain(Qt::Alignment alignment = Qt::AlignLeft) const;
    TextStyle bold(Qt::Alignment alignment = Qt::AlignLeft) const;
    /// For column headings and notes.
    TextStyle minor(Qt::Alignment alignment = Qt::AlignLeft) const;
    /// The heading font, or in large print a face that is easier to read.
    TextStyle display(int size, Qt::Alignment alignment = Qt::AlignLeft) const;

    void write(const QRectF &rect, const QString &text, const TextStyle &style) const;
    void ruleUnder(const QRectF &rect, qreal width) const;
    /// Paints a portrait as vectors, like the rest of the sheet. paintMedallion() would use a
    /// pixmap.
    void paintFace(const QRectF &circle, int face) const;
    /// Writes @p text as a heading at the top of @p area, and returns the area below it.
    QRectF heading(const QRectF &area, const QString &text) const;

private:
    QPainter &m_painter;
    bool m_isLarge;
    Theme m_theme;
};

} // namespace metro
