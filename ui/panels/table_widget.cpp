#include "ui/panels/table_widget.h"

#include "ui/common/card.h"
#include "ui/common/language_and_look.h"
#include "ui/common/sizing.h"
#include "ui/panels/flights.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>

namespace metro {

TableWidget::TableWidget(TurnController &turn, const Preferences &preferences, QWidget *parent)
    : QWidget(parent)
    , m_board(new BoardView(turn, preferences))
    , m_status(new StatusLine(*m_board))
    , m_side(scrolling(new QWidget))
    , m_layout(new QHBoxLayout(this))
    , m_groups(new QVBoxLayout(m_side->widget()))
    , m_animator(m_board->boardScene(), turn.table(), preferences)
{
    m_groups->setContentsMargins(0, 0, 0, 0);
    for (const int stretch : {0, 1}) {
        auto *group = new QVBoxLayout;
        group->addStretch();
        m_groups->addLayout(group, stretch);
    }
    m_board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_board->setMinimumSize(200, 200);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_status->setAlignment(Qt::AlignCenter);
    keepOnGround(m_status);
    keepOnGround(m_board);

    auto *playing = new QVBoxLayout;
    playing->setSpacing(0);
    playing->addWidget(m_board, 1);
    playing->addWidget(m_status);
    m_layout->addLayout(playing, 1);
    m_layout->addWidget(m_side);
    m_layout->setSizeConstraint(QLayout::SetNoConstraint);
    setFocusProxy(m_board);
    showFlights(*this);
    followLanguageAndLook(this, [this] { arrange(); });
}

void TableWidget::addCard(QWidget *card, Group group)
{
    auto *column = static_cast<QBoxLayout *>(m_groups->itemAt(static_cast<int>(group)));
    column->insertWidget(column->count() - 1, card, 1);
}

void TableWidget::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void TableWidget::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), Theme::current().ground);
}

/// The cards get what a square board leaves, so their room never depends on what they say.
void TableWidget::arrange()
{
    const int line = fontMetrics().height();
    const int gap = std::min(line / 2, height() / 60);
    const int statusHeight = m_status->minimumSizeHint().height();
    const QSize room = size() - QSize(3 * gap, gap);
    const int boardBeside = std::min(room.height() - statusHeight, room.width() - 21 * line);
    const int boardAbove = std::min(room.width(), room.height() - statusHeight - 12 * line);
    const bool isNarrow = boardAbove > boardBeside;
    const bool hasTwoColumns = isNarrow && room.width() >= 38 * line;

    // In a very wide window the board and the cards stay together, in the middle.
    const int board = std::max(isNarrow ? boardAbove : boardBeside, 200);
    const int side = isNarrow ? room.width() + gap : std::min(room.width() - board, 32 * line);
    const int spare = isNarrow ? 0 : (room.width() - board - side) / 2;
    m_cardRoom = {hasTwoColumns ? side / 2 : side,
                  isNarrow ? room.height() - statusHeight - board : room.height()};
    m_layout->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_layout->setContentsMargins(gap + spare, gap / 2, gap + spare, gap / 2);
    m_layout->setSpacing(isNarrow ? 0 : gap);
    m_groups->setDirection(hasTwoColumns ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_groups->setStretch(0, hasTwoColumns ? 1 : 0);
    m_status->setFixedHeight(statusHeight);
    m_side->setFixedSize(QSize(side, m_cardRoom.height()).expandedTo({}));
    emit cardRoomChanged();
}

} // namespace metro
