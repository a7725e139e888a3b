#pragma once

#include <QVBoxLayout>

namespace metro {

/// Stacks cards from the top at their preferred heights. A card that expands takes the rest. When
/// room is short the cards shrink, and only then does the scroll area around them start to scroll.
class ColumnLayout : public QVBoxLayout
{
public:
    using QVBoxLayout::QVBoxLayout;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    void setGeometry(const QRect &rect) override;

private:
    QList<QLayoutItem *> visibleItems() const;
};

} // namespace metro
