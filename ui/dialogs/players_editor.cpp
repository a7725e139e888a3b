#include "ui/dialogs/players_editor.h"

#include "ui/common/sizing.h"
#include "ui/common/theme.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace metro {

QLayout *seatColumns(const TablePlan &plan, const std::function<QWidget *(Seat)> &create)
{
    auto *row = new WrappingRow;
    for (Seat seat = 0; seat < (plan.isInGame() ? plan.count() : maxPlayers); ++seat)
        row->add(create(seat), 1, 8);
    return row;
}

PlayersEditor::PlayersEditor(TablePlan &plan, const Preferences &preferences, QWidget *parent)
    : QWidget(parent)
    , m_plan(plan)
    , m_details(new SeatDetails(plan, preferences))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(seatColumns(plan, [&](Seat seat) {
        auto *card = new SeatCard(plan, seat, this);
        connect(card, &SeatCard::movedTo, this, &PlayersEditor::focusOn);
        connect(card, &SeatCard::touched, this, [this, seat] { unfold(seat); });
        connect(card, &SeatCard::detailsWanted, m_details, qOverload<>(&QWidget::setFocus));
        return m_cards.emplace_back(card);
    }));
    layout->addWidget(m_details);
    connect(&plan, &TablePlan::changed, this, [this] { unfold(m_unfolded); });
    unfold(0);
}

void PlayersEditor::focusOn(Seat seat, SeatCard::Control control)
{
    if (seat == std::ssize(m_cards)) {
        emit filled();
        return;
    }
    m_cards[seat]->focusOn(control);
    unfold(seat);
}

void PlayersEditor::unfold(Seat seat)
{
    m_unfolded = std::min(seat, m_plan.count() - 1);
    // Where the seats wrap, only the next free one is worth a place.
    const bool wraps = linesAcrossScreen(*this) < 54;
    for (Seat other = 0; SeatCard * card : m_cards) {
        card->setUnfolded(other == m_unfolded);
        card->setHidden(wraps && other > m_plan.count());
        ++other;
    }
    m_details->showSeat(m_unfolded);
    update();
}

/// Enter goes on to the next seat. The dialog would take it for Start.
void PlayersEditor::keyPressEvent(QKeyEvent *event)
{
    if (m_plan.isInGame() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
        event->ignore();
        return;
    }
    const auto card = std::ranges::find_if(
        m_cards, [this](const SeatCard *one) { return one->isAncestorOf(focusWidget()); });
    focusOn((card == m_cards.end() ? m_unfolded : static_cast<Seat>(card - m_cards.begin())) + 1,
            SeatCard::Control::Name);
}

/// The unfolded card and its details are one shape, like a folder with its tab.
void PlayersEditor::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const OwnerColours owner = theme.owner(m_plan.colourAt(m_unfolded));
    const qreal radius = 0.6 * fontMetrics().height();
    QRect tab = m_cards[m_unfolded]->geometry();
    if (m_details->y() - tab.bottom() < tab.height())
        tab.setBottom(m_details->geometry().bottom());
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const QRect &part : {tab, m_details->geometry()})
        shape.addRoundedRect(part.adjusted(1, 1, -1, -1), radius, radius);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(shape, QPen(owner.edge, 2.4));
    painter.fillPath(shape, theme.isPlain ? theme.field : blend(owner.fill, theme.field, 0.12F));
}

} // namespace metro

#include "moc_players_editor.cpp"
