#include "ui/panels/table_widget.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace metro {

TableWidget::TableWidget(TurnController &turn, const Preferences &preferences, QWidget *parent)
    : QWidget(parent)
    , m_board(new BoardView(turn, preferences, this))
    , m_status(new StatusLine(*m_board, this))
    , m_side(new QScrollArea(this))
    , m_cards(new QVBoxLayout(new QWidget))
{
    m_cards->setContentsMargins(0, 0, 0, 0);
    m_cards->setSpacing(8);
    m_cards->addStretch();
    m_side->setWidget(m_cards->parentWidget());
    m_side->setWidgetResizable(true);
    m_side->setFrameShape(QFrame::NoFrame);
    m_side->setFocusPolicy(Qt::NoFocus);
    m_side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(m_board);

    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_status->setFixedHeight(2 * fontMetrics().lineSpacing() + 6);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(10, 10, 10, 0);
    layout->setVerticalSpacing(0);
    layout->addWidget(m_board, 0, 0);
    layout->addWidget(m_side, 0, 1);
    layout->addWidget(m_status, 1, 0, 1, 2);
}

void TableWidget::addCard(QWidget *card)
{
    m_cards->insertWidget(m_cards->count() - 1, card, card->sizePolicy().verticalStretch());
}

void TableWidget::resizeEvent(QResizeEvent * /*event*/)
{
    // The column takes what a square board leaves, and so never depends on what the cards say.
    const int line = fontMetrics().lineSpacing();
    m_side->setFixedWidth(
        std::clamp(width() - height(), 30 * line, std::max(34 * line, height() / 2)));
}

} // namespace metro
