#include "ui/panels/table_widget.h"

#include "ui/common/language_and_look.h"
#include "ui/common/sizing.h"
#include "ui/common/style.h"
#include "ui/panels/flights.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace metro {

TableWidget::TableWidget(TurnController &turn, const Preferences &preferences, QWidget *parent)
    : QWidget(parent)
    , m_board(new BoardView(turn, preferences, this))
    , m_announcer(new TableAnnouncer(*m_board, this))
    , m_side(scrolling(new QWidget))
    , m_groups(new QVBoxLayout(m_side->widget()))
    , m_footnote(new QWidget(this))
    , m_pointed(new EffectList(*m_board))
    , m_animator(m_board->boardScene(), turn.table(), preferences)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_side->setParent(this);
    m_groups->setContentsMargins(0, 0, 0, 0);
    for (int count = 0; count < 2; ++count) {
        auto *group = new QVBoxLayout;
        group->addStretch();
        m_groups->addLayout(group);
    }
    m_board->setMinimumSize(200, 200);
    keepOnGround(m_board);

    // It lies on a strip of ground, so that the card below need not be painted for each new text.
    auto *note = new NoteCard;
    (new QVBoxLayout(note))->addWidget(m_pointed);
    (new QVBoxLayout(m_footnote))->addWidget(note);
    m_footnote->layout()->setContentsMargins(0, 4, 0, 0);
    m_footnote->setAutoFillBackground(true);
    keepOnGround(m_footnote);
    m_footnote->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_footnote->hide();
    m_footnote->raise();
    connect(m_pointed, &EffectList::changed, this, &TableWidget::showFootnote);

    // By then the cards have shown or hidden their own explanation.
    connect(&turn, &TurnController::revealed, this, &TableWidget::showFootnote,
            Qt::QueuedConnection);
    // Whoever has scrolled down to the lists gets their next tile back in sight.
    for (const auto signal : {&PublicTable::loaded, &PublicTable::movePlayed})
        connect(&turn.table(), signal, this, [this] { m_side->verticalScrollBar()->setValue(0); });
    setFocusProxy(m_board);
    showFlights(*this);
    followLanguageAndLook(this, [this] { arrange(); });
}

void TableWidget::addCard(QWidget *card, Group group)
{
    if (group == Group::Heading) {
        m_heading = card;
        placeHeading();
        return;
    }
    const QSizePolicy::Policy policy = card->sizePolicy().verticalPolicy();
    const bool keepsItsHeight = policy == QSizePolicy::Fixed || policy == QSizePolicy::Maximum;
    // Those policies would cut a card whose buttons have wrapped onto a second row. The size hint
    // of a card with wrapped text is too tall to be its minimum.
    if (keepsItsHeight)
        card->setSizePolicy(card->sizePolicy().horizontalPolicy(), card->hasHeightForWidth()
                                                                       ? QSizePolicy::Preferred
                                                                       : QSizePolicy::Minimum);
    auto *column = static_cast<QBoxLayout *>(m_groups->itemAt(static_cast<int>(group)));
    column->insertWidget(column->count() - 1, card,
                         keepsItsHeight ? 0 : std::max(card->sizePolicy().verticalStretch(), 2));
    if (group == Group::Action && policy == QSizePolicy::Expanding) {
        m_fillingGroup = Group::Action;
        arrange();
    }
}

void TableWidget::setCover(QWidget *card)
{
    m_cover = card;
    m_cover->setParent(this);
    m_cover->hide();
    m_footnote->raise();
    arrange();
}

void TableWidget::showCover(bool isShown)
{
    if (m_cover->isHidden() != isShown)
        return;
    if ((isShown ? m_side : m_cover)->isAncestorOf(window()->focusWidget()))
        m_board->setFocus();
    m_cover->setVisible(isShown);
    m_side->setVisible(!isShown);
    placeFootnote();
}

/// The buttons of a cover are at its foot, so there the note goes to the top.
void TableWidget::placeFootnote()
{
    QRect place = m_side->geometry();
    place.setHeight(5 * fontMetrics().height());
    if (!m_side->isHidden())
        place.moveBottom(m_side->geometry().bottom());
    m_footnote->setGeometry(place);
}

/// In a cramped column it comes last, so that the tile and the scores are in sight.
void TableWidget::placeHeading()
{
    auto *column = static_cast<QBoxLayout *>(m_groups->itemAt(isCramped() ? 1 : 0));
    if (m_heading == nullptr || column->indexOf(m_heading) >= 0)
        return;
    m_groups->itemAt(isCramped() ? 0 : 1)->layout()->removeWidget(m_heading);
    column->insertWidget(isCramped() ? -1 : 0, m_heading);
}

bool TableWidget::isCramped() const
{
    const int line = fontMetrics().height();
    return line > QFontMetrics(ordinaryFont()).height()
           && (m_cardRoom.width() < 21 * line || m_cardRoom.height() < 25 * line);
}

void TableWidget::showFootnote()
{
    // Advice comes with a card of its own, which the note would only cover.
    const BoardScene &scene = m_board->boardScene();
    const bool isAdvice = scene.overlay().named.has_value();
    const bool isExplained = m_explainer != nullptr && m_explainer->isVisible();
    m_footnote->setVisible(!isExplained && m_pointed->isPointing() && !isAdvice);
}

void TableWidget::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void TableWidget::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), Theme::current().ground);
}

/// The cards get what a square board leaves, so its size depends neither on what they say nor on
/// the size of their text.
void TableWidget::arrange()
{
    const int line = fontMetrics().height();
    const int ordinary = QFontMetrics(ordinaryFont()).height();
    const int gap = std::min(ordinary / 2, height() / 70);
    const QRect room = rect().adjusted(gap, 0, -gap, -gap);
    const int boardBeside = std::min(room.height(), room.width() - gap - 21 * ordinary);
    const int boardAbove = std::min(room.width(), room.height() - gap - 12 * ordinary);
    const bool isNarrow = boardAbove > boardBeside;
    const bool hasTwoColumns = isNarrow && room.width() >= 38 * line;
    const int length = std::max({boardAbove, boardBeside, 200});

    QRect board(room.topLeft(), QSize(length, length));
    QRect side = room;
    if (isNarrow) {
        board.moveLeft(room.center().x() - length / 2);
        side.setTop(board.bottom() + 1 + gap);
    } else {
        // In a very wide window the board and the cards stay together, in the middle.
        side.setWidth(std::min(room.width() - length - gap, 40 * line));
        board.translate((room.width() - length - gap - side.width()) / 2,
                        (room.height() - length) / 2);
        side.moveLeft(board.right() + 1 + gap);
    }
    m_board->setGeometry(board);
    m_side->setGeometry(side);
    if (m_cover != nullptr)
        m_cover->setGeometry(side);
    placeFootnote();
    m_groups->setDirection(hasTwoColumns ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    for (const Group group : {Group::Action, Group::Reference})
        m_groups->setStretch(static_cast<int>(group),
                             hasTwoColumns || group == m_fillingGroup ? 1 : 0);
    m_cardRoom = {hasTwoColumns ? side.width() / 2 : side.width(), side.height()};
    placeHeading();
    emit cardRoomChanged();
}

} // namespace metro

#include "moc_table_widget.cpp"
