#include "ui/common/wrapping_row.h"

#include <QApplication>
#include <QStyle>
#include <QWidget>

namespace metro {

WrappingRow::WrappingRow(QWidget *parent)
    : QLayout(parent)
{
}

WrappingRow::~WrappingRow()
{
    for (const Part &part : std::as_const(m_parts))
        delete part.item;
}

void WrappingRow::add(QWidget *part, int stretch, int lines)
{
    addWidget(part);
    m_parts.last().stretch = stretch;
    m_parts.last().lines = lines;
}

void WrappingRow::add(QLayout *part, int stretch, int lines)
{
    addChildLayout(part);
    m_parts.append({part, stretch, lines});
}

void WrappingRow::addStretch()
{
    m_parts.append({new QSpacerItem(0, 0), 1});
}

QLayoutItem *WrappingRow::takeAt(int index)
{
    return index < count() ? m_parts.takeAt(index).item : nullptr;
}

int WrappingRow::gap() const
{
    return spacing() >= 0 ? spacing()
                          : QApplication::style()->pixelMetric(QStyle::PM_LayoutHorizontalSpacing);
}

int WrappingRow::leastWidthOf(const Part &part) const
{
    const int line = parentWidget() ? parentWidget()->fontMetrics().height() : 0;
    return part.stretch == 0 ? part.item->sizeHint().width()
                             : std::max(part.item->minimumSize().width(), part.lines * line);
}

QList<WrappingRow::Row> WrappingRow::wrappedAt(int width) const
{
    QList<Row> rows;
    int left = 0;
    for (Part part : m_parts) {
        const bool isSpacer = part.item->spacerItem() != nullptr;
        if (part.item->isEmpty() && !isSpacer)
            continue;
        part.width = std::min(leastWidthOf(part), width);
        if (rows.isEmpty() || (part.width > left && !isSpacer)) {
            rows.emplaceBack();
            left = width;
        }
        left -= isSpacer ? 0 : part.width + gap();
        rows.last().parts << part;
    }
    return rows;
}

QList<WrappingRow::Row> WrappingRow::rowsFor(int width) const
{
    QList<Row> rows = wrappedAt(width);
    // Six equal parts look better as three and three than as five and one.
    const auto isLikeFirst = [this](const Part &part) {
        return part.stretch > 0 && leastWidthOf(part) == leastWidthOf(m_parts.first());
    };
    if (rows.size() > 1 && std::ranges::all_of(m_parts, isLikeFirst)) {
        const qsizetype shown = std::ranges::count(
            m_parts, false, [](const Part &part) { return part.item->isEmpty(); });
        const auto each = static_cast<int>((shown + rows.size() - 1) / rows.size());
        rows = wrappedAt(std::min(width, each * (leastWidthOf(m_parts.first()) + gap())));
    }
    for (Row &row : rows)
        shareWidth(row, width);
    return rows;
}

/// Each part with a stretch gets its share, or its least width where that is more.
void WrappingRow::shareWidth(Row &row, int width) const
{
    QList<Part *> stretching;
    int stretch = 0;
    width += gap();
    for (Part &part : row.parts) {
        width -= (part.item->spacerItem() ? 0 : gap()) + (part.stretch == 0 ? part.width : 0);
        stretch += part.stretch;
        if (part.stretch > 0)
            stretching << &part;
    }
    std::ranges::sort(stretching, std::greater(),
                      [](const Part *part) { return part->width / part->stretch; });
    for (Part *part : std::as_const(stretching)) {
        part->width = std::max(part->width, width * part->stretch / std::max(stretch, 1));
        width -= part->width;
        stretch -= part->stretch;
    }
    for (const Part &part : std::as_const(row.parts))
        row.height =
            std::max({row.height, part.item->minimumSize().height(),
                      part.item->hasHeightForWidth() ? part.item->heightForWidth(part.width)
                                                     : part.item->sizeHint().height()});
}

int WrappingRow::heightForWidth(int width) const
{
    const QSize margins = QSize(0, 0).grownBy(contentsMargins());
    int height = -gap();
    for (const Row &row : rowsFor(width - margins.width()))
        height += row.height + gap();
    return std::max(height, 0) + margins.height();
}

Qt::Orientations WrappingRow::expandingDirections() const
{
    Qt::Orientations directions;
    for (const Part &part : m_parts)
        directions |= part.item->expandingDirections();
    return directions;
}

QSize WrappingRow::minimumSize() const
{
    QSize size(0, 0);
    for (const Part &part : m_parts)
        size = size.expandedTo(part.item->minimumSize());
    return size.grownBy(contentsMargins());
}

QSize WrappingRow::sizeHint() const
{
    QSize size(0, 0);
    for (const Part &part : m_parts) {
        if (part.item->isEmpty())
            continue;
        size.rwidth() += (size.width() > 0 ? gap() : 0)
                         + std::max(leastWidthOf(part), part.item->sizeHint().width());
        size.setHeight(std::max(size.height(), part.item->sizeHint().height()));
    }
    return size.grownBy(contentsMargins());
}

void WrappingRow::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    const QRect room = contentsRect();
    const QList<Row> rows = rowsFor(room.width());
    const int spare = rect.height() - heightForWidth(rect.width());
    int y = room.top();
    for (const Row &row : rows) {
        const int height = row.height + spare / static_cast<int>(rows.size());
        int x = room.left();
        for (const Part &part : row.parts) {
            part.item->setGeometry({x, y, part.width, height});
            x += part.width + (part.item->spacerItem() ? 0 : gap());
        }
        y += height + gap();
    }
}

} // namespace metro
