#pragma once

#include <QScrollArea>

namespace metro {

/// The body of a dialog: as large as its content, and scrolling only where the screen is smaller.
class ScreenBoundArea : public QScrollArea
{
public:
    explicit ScreenBoundArea(QLayout *content);

    QSize sizeHint() const override;

protected:
    bool event(QEvent *event) override;
};

} // namespace metro
