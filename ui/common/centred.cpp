#include "ui/common/centred.h"

#include "ui/common/card.h"
#include "ui/common/language_and_look.h"
#include "ui/common/sizing.h"

#include <QGridLayout>
#include <QScrollArea>

namespace metro {

void showCentred(QWidget &page, QLayout *cards, QSize lines)
{
    auto *middle = new QWidget;
    middle->setLayout(cards);
    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(middle);
    auto *layout = new QGridLayout(&page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scrolling(content));
    followLanguageAndLook(middle, [middle, cards, lines] {
        const int line = middle->fontMetrics().height();
        middle->setMaximumSize(lines * line);
        cards->setContentsMargins(line, 2 * line / 3, line, 2 * line / 3);
        cards->setSpacing(2 * line / 3);
        for (const Card *card : middle->findChildren<Card *>())
            card->layout()->setContentsMargins(line, 2 * line / 3, line, 2 * line / 3);
    });
}

} // namespace metro
