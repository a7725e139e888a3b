#pragma once

#include <QListWidget>

namespace metro {

/// Portraits with a few words each, on a card. It asks for no more than its least height.
class PeopleList : public QListWidget
{
public:
    explicit PeopleList(const char *name)
    {
        setObjectName(name);
        setFrameShape(NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        setWordWrap(true);
        viewport()->setAutoFillBackground(false);
    }

    QSize sizeHint() const override { return minimumSize(); }
};

} // namespace metro
