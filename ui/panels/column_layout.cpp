#include "ui/panels/column_layout.h"

#include <QWidget>

namespace metro {

namespace {

/// Enough for a few rows of a list. The other cards give way for it as far as they can.
constexpr int expandingHeight = 190;

bool expands(const QLayoutItem *item)
{
    return item->widget()->sizePolicy().verticalPolicy() == QSizePolicy::Expanding;
}

int leastHeight(const QLayoutItem *item, int width)
{
    return item->hasHeightForWidth() ? item->heightForWidth(width) : item->minimumSize().height();
}

int wantedHeight(const QLayoutItem *item, int width)
{
    const int preferred = expands(item) ? expandingHeight : item->sizeHint().height();
    return item->hasHeightForWidth() ? leastHeight(item, width)
                                     : std::max(preferred, leastHeight(item, width));
}

} // namespace

QList<QLayoutItem *> ColumnLayout::visibleItems() const
{
    QList<QLayoutItem *> items;
    for (int index = 0; index < count(); ++index) {
        if (!itemAt(index)->isEmpty())
            items << itemAt(index);
    }
    return items;
}

int ColumnLayout::heightForWidth(int width) const
{
    int height = -spacing();
    for (const QLayoutItem *item : visibleItems())
        height += spacing() + leastHeight(item, width);
    return height;
}

void ColumnLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect); // NOLINT(bugprone-parent-virtual-call): no box sharing is wanted.
    const QList<QLayoutItem *> items = visibleItems();
    int wishes = 0;
    for (const QLayoutItem *item : items)
        wishes += wantedHeight(item, rect.width()) - leastHeight(item, rect.width());
    const int spare = std::max(0, rect.height() - heightForWidth(rect.width()));
    const int granted = std::min(spare, wishes);

    int top = rect.top();
    for (QLayoutItem *item : items) {
        const int least = leastHeight(item, rect.width());
        const int height =
            least + (wantedHeight(item, rect.width()) - least) * granted / std::max(wishes, 1)
            + (expands(item) ? spare - granted : 0);
        item->setGeometry({rect.left(), top, rect.width(), height});
        top += height + spacing();
    }
}

} // namespace metro
