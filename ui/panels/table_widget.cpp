#include "ui/panels/table_widget.h"

#include "ui/panels/column_layout.h"

#include <QScrollArea>

namespace metro {

TableWidget::TableWidget(TurnController &turn, const Preferences &preferences, QWidget *parent)
    : QWidget(parent)
    , m_board(new BoardView(turn, preferences, this))
    , m_status(new StatusLine(*m_board, this))
    , m_side(new QScrollArea(this))
    , m_cards(new ColumnLayout(new QWidget))
{
    m_cards->setContentsMargins(0, 0, 0, 0);
    m_cards->setSpacing(8);
    m_side->setWidget(m_cards->parentWidget());
    m_side->setWidgetResizable(true);
    m_side->setFrameShape(QFrame::NoFrame);
    m_side->setFocusPolicy(Qt::NoFocus);
    m_side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(m_board);
    m_side->widget()->installEventFilter(this);
    connect(&turn.model(), &GameModel::loaded, this, [this] { m_widestCard = 0; });
}

void TableWidget::addCard(QWidget *card)
{
    m_cards->addWidget(card);
}

void TableWidget::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

bool TableWidget::eventFilter(QObject * /*cards*/, QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest)
        arrange();
    return false;
}

/// No layout class can keep the board square and the pair centred.
void TableWidget::arrange()
{
    constexpr int margin = 10;
    constexpr int gap = 14;
    const int line = fontMetrics().lineSpacing();
    const int statusHeight = 2 * line + 6;
    const int roomAcross = width() - 2 * margin - gap;
    const int roomDown = height() - margin - statusHeight;

    m_widestCard = std::max(m_widestCard, m_cards->minimumSize().width());
    const int narrowest = std::max(25 * line, m_widestCard);
    const int side = std::clamp(roomAcross - roomDown, narrowest,
                                std::max({narrowest, 34 * line, roomDown / 2}));
    const int board = std::min(roomDown, roomAcross - side);
    const int left = margin + (roomAcross - board - side) / 2;
    m_board->setGeometry(left, margin, board, board);
    m_side->setGeometry(left + board + gap, margin, side, roomDown);
    m_status->setGeometry(left + 4, margin + roomDown, board + gap + side - 4, statusHeight);
}

} // namespace metro
