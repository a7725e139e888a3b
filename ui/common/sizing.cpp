#include "ui/common/sizing.h"

#include <QScreen>

namespace metro {

QScrollArea *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

int linesAcrossScreen(const QWidget &widget)
{
    return widget.screen()->availableSize().width() / widget.fontMetrics().height();
}

void resizeInLines(QDialog *dialog, QSize lines)
{
    const QSize titleBarAndBorders(16, 40);
    dialog->resize((lines * dialog->fontMetrics().height())
                       .boundedTo(dialog->screen()->availableSize() - titleBarAndBorders));
}

} // namespace metro
