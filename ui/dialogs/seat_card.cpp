#include "ui/dialogs/seat_card.h"

#include "core/text/characters.h"
#include "core/text/narrator.h"
#include "ui/common/badges.h"
#include "ui/common/drop_down.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/name_edit.h"
#include "ui/common/portrait.h"
#include "ui/common/speech.h"
#include "ui/common/touch.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

namespace metro {

namespace {

/// Lets the card show through, and adds only an outline when it is touched.
class ClearButton : public QToolButton
{
public:
    using QToolButton::QToolButton;

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        if (!hasFocus() && !underMouse())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Theme::current().accent, hasFocus() ? 2.5 : 1));
        painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), 8, 8);
    }
};

} // namespace

SeatCard::SeatCard(TablePlan &plan, Seat seat, QWidget *parent)
    : QWidget(parent)
    , m_plan(plan)
    , m_seat(seat)
    , m_add(new ClearButton(this))
    , m_name(new NameEdit({}, this))
    , m_kind(new DropDown(this))
{
    const int line = fontMetrics().height();
    m_name->setObjectName(QStringLiteral("name%1").arg(seat));
    m_name->setMinimumWidth(1);
    m_name->setAlignment(Qt::AlignCenter);
    m_name->setFont(boldFont());
    m_kind->setObjectName(QStringLiteral("kind%1").arg(seat));
    m_kind->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_kind->setMaxVisibleItems(stopCount + 2);
    m_add->setObjectName(QStringLiteral("addSeat%1").arg(seat));
    m_add->setAutoRaise(true);
    m_add->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_look->setIconSize(QSize(4, 4) * line);
    m_look->setFixedSize(m_look->sizeHint());
    for (QToolButton *button : {m_earlier, m_later, m_remove}) {
        button->setIconSize(QSize(4, 4) * line / 5);
        button->setFixedSize(button->sizeHint());
    }

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(line / 3, line / 4, line / 3, line / 3);
    grid->setHorizontalSpacing(0);
    grid->setVerticalSpacing(line / 8);
    grid->setRowMinimumHeight(0, line * 5 / 4);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
    grid->addWidget(m_look, 1, 0, 1, 3, Qt::AlignHCenter | Qt::AlignTop);
    grid->addWidget(m_remove, 0, 2, 2, 1, Qt::AlignTop);
    grid->addWidget(m_earlier, 1, 0, Qt::AlignBottom);
    grid->addWidget(m_later, 1, 2, Qt::AlignBottom);
    grid->addWidget(m_name, 2, 0, 1, 3);
    grid->setRowMinimumHeight(3, line * 7 / 4);
    grid->addWidget(m_kind, 3, 0, 1, 3, Qt::AlignBottom);
    grid->addWidget(m_add, 0, 0, 4, 3);

    connect(m_add, &QToolButton::clicked, this, [this] {
        m_plan.addSeat();
        emit movedTo(m_plan.count() - 1, Control::Name);
    });
    connect(m_remove, &QToolButton::clicked, &plan, [this] { m_plan.removeSeat(m_seat); });
    connect(m_earlier, &QToolButton::clicked, this, [this] { shift(-1); });
    connect(m_later, &QToolButton::clicked, this, [this] { shift(1); });
    connect(m_look, &QToolButton::clicked, this, [this] {
        emit touched();
        emit detailsWanted();
    });
    for (QWidget *control : QWidgetList{m_name, m_kind, m_add})
        control->installEventFilter(this);
    connect(m_name, &QLineEdit::textEdited, this, &SeatCard::touched);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &SeatCard::touched);
    connect(m_name, &QLineEdit::textEdited, &plan,
            [this](const QString &name) { m_plan.setName(m_seat, name); });
    connect(m_kind, &QComboBox::currentIndexChanged, &plan, [this] {
        const QVariant level = m_kind->currentData();
        m_plan.setComputer(m_seat, level.isValid()
                                       ? std::optional(static_cast<Level>(level.toInt()))
                                       : std::nullopt);
    });
    connect(&plan, &TablePlan::changed, this, &SeatCard::refresh);
    followLanguageAndLook(this, [this] { retranslate(); });
}

QSize SeatCard::sizeHint() const
{
    const int line = fontMetrics().height();
    return {line * 17 / 2, line * 13 / 2 + 2 * std::max(fingertipSize, line * 7 / 4)};
}

QToolButton *SeatCard::createButton(const char *name, const QIcon &icon)
{
    auto *button = new QToolButton(this);
    button->setObjectName(QString::fromLatin1(name) + QString::number(m_seat));
    button->setAutoRaise(true);
    button->setIcon(icon);
    return button;
}

void SeatCard::focusOn(Control control)
{
    switch (control) {
    case Control::Name: (isTaken() ? static_cast<QWidget *>(m_name) : m_add)->setFocus(); break;
    case Control::Earlier: m_earlier->setFocus(); break;
    case Control::Later: m_later->setFocus(); break;
    }
}

void SeatCard::shift(int direction)
{
    const Seat target = (m_seat + direction + m_plan.count()) % m_plan.count();
    m_plan.swapSeats(m_seat, target);
    emit movedTo(target, direction < 0 ? Control::Earlier : Control::Later);
}

void SeatCard::setUnfolded(bool isUnfolded)
{
    if (std::exchange(m_isUnfolded, isUnfolded) != isUnfolded)
        update();
}

bool SeatCard::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress && watched != m_add)
        emit touched();
    if (event->type() != QEvent::KeyPress || watched != m_add)
        return false;
    // Enter takes the free seat, and so does typing a name on it.
    const auto *press = static_cast<QKeyEvent *>(event);
    const bool isLetter = !press->text().isEmpty() && press->text().front().isLetterOrNumber();
    if (!isLetter && press->key() != Qt::Key_Return && press->key() != Qt::Key_Enter)
        return false;
    m_add->click();
    if (isLetter)
        QCoreApplication::sendEvent(m_name, event);
    return true;
}

void SeatCard::mousePressEvent(QMouseEvent * /*event*/)
{
    if (isTaken())
        emit touched();
}

void SeatCard::fillKinds()
{
    const QSignalBlocker blocker(m_kind);
    m_kind->clear();
    m_kind->addItem(tr("Person"));
    const auto offer = [this](Level level, const QString &text, const QString &description) {
        m_kind->addItem(
            medallion(Theme::current(), fontMetrics().height(), devicePixelRatio(), faceOf(level)),
            text, static_cast<int>(level));
        m_kind->setItemData(m_kind->count() - 1, description, Qt::AccessibleDescriptionRole);
    };
    // A level of release 1.0.0 is offered only to the seat that has it.
    const std::optional<Level> own = isTaken() ? m_plan.players()[m_seat].computer : std::nullopt;
    if (own && stopNumber(*own) == 0)
        offer(*own, Narrator::levelName(*own), Narrator::computerName(*own));
    for (const Level level : allStops) {
        offer(level, QStringLiteral("%1 · %2").arg(stopNumber(level)).arg(Characters::name(level)),
              Characters::title(level) + u'\n' + Characters::style(level));
    }
}

void SeatCard::retranslate()
{
    fillKinds();
    m_add->setAccessibleName(tr("Add a player"));
    m_name->setAccessibleName(tr("Name of player %1").arg(m_seat + 1));
    m_kind->setAccessibleName(tr("Who plays seat %1").arg(m_seat + 1));
    refresh();
}

QStringList SeatCard::badges() const
{
    const Player &player = m_plan.players()[m_seat];
    QStringList badges;
    if (!m_plan.isInGame() && m_plan.starter() == m_seat)
        badges << tr("Starts");
    if (player.team)
        badges << Narrator::teamLetter(*player.team);
    if (player.headStart > 0)
        badges << u'+' + QString::number(player.headStart);
    const Viewer viewer = player.computer ? Viewer() : m_plan.personAt(m_seat).viewer;
    if (!viewer.language.isEmpty())
        badges << viewer.language.toUpper();
    return badges;
}

void SeatCard::refresh()
{
    const bool canMove = isTaken() && !m_plan.isInGame();
    for (QWidget *widget : std::initializer_list<QWidget *>{m_look, m_name, m_kind})
        widget->setVisible(isTaken());
    for (QToolButton *button : {m_earlier, m_later, m_remove})
        button->setVisible(canMove);
    m_add->setVisible(m_seat == m_plan.count());
    update();
    if (!isTaken())
        return;

    const Player &player = m_plan.players()[m_seat];
    const QString name = Narrator(m_plan.players()).name(m_seat);
    if (m_name->text() != m_plan.nameAt(m_seat)) {
        m_name->setText(m_plan.nameAt(m_seat));
        m_name->setCursorPosition(0);
    }
    m_name->setPlaceholderText(name);
    if (player.computer && m_kind->findData(static_cast<int>(*player.computer)) < 0)
        fillKinds();
    const QSignalBlocker blocker(m_kind);
    m_kind->setCurrentIndex(player.computer ? m_kind->findData(static_cast<int>(*player.computer))
                                            : 0);
    m_look->setIcon(medallion(Theme::current(), m_look->iconSize().width(), devicePixelRatio(),
                              faceAt(m_plan.players(), m_seat), m_plan.colourAt(m_seat)));
    describeAloud(m_look, Narrator::colourName(m_plan.colourAt(m_seat)));
    describeAloud(m_name, badges().join(QStringLiteral(", ")));
    const auto label = [&name](QToolButton *button, const QString &text) {
        nameIconButton(button, text.arg(name));
    };
    label(m_look, tr("Choices for %1"));
    label(m_earlier, tr("Move to the left: %1"));
    label(m_later, tr("Move to the right: %1"));
    label(m_remove, tr("Leave the table: %1"));
}

/// A station that is still to be built.
void SeatCard::paintFreeSeat(QPainter &painter, QPointF centre) const
{
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    const bool isNext = m_seat == m_plan.count();
    const QColor faint = blend(theme.brass, theme.card, 0.7F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(theme.brass, theme.card, 0.08F));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 0.6 * line, 0.6 * line);
    painter.setPen(QPen(faint, 0.2 * line, Qt::DotLine, Qt::RoundCap));
    painter.drawLine(QLineF(line / 4, centre.y(), width(), centre.y()));
    painter.setPen(QPen(isNext ? theme.brass : faint, 0.2 * line));
    painter.setBrush(isNext ? theme.frame : theme.card);
    const qreal radius = (isNext ? 1.5 : 0.6) * line;
    painter.drawEllipse(centre, radius, radius);
    if (!isNext)
        return;
    for (const QPointF arm : {QPointF(0.6 * line, 0), QPointF(0, 0.6 * line)})
        painter.drawLine(centre - arm, centre + arm);
    drawFittedText(painter, {line / 2, centre.y() + 2 * line, width() - line, 2.4 * line},
                   m_add->accessibleName(),
                   {drawingFont(fontInfo().pixelSize()), theme.heading, Qt::AlignHCenter});
}

void SeatCard::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    const QRectF card = QRectF(rect()).adjusted(1, 1, -1, -1);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF centre(width() / 2.0, 3.9 * line);
    if (!isTaken()) {
        paintFreeSeat(painter, centre);
        return;
    }
    const OwnerColours owner = theme.owner(m_plan.colourAt(m_seat));
    painter.setPen(QPen(blend(theme.brass, theme.card, 0.8F), 1));
    painter.setBrush(theme.isPlain ? theme.field : blend(owner.fill, theme.field, 0.08F));
    if (!m_isUnfolded)
        painter.drawRoundedRect(card, 0.6 * line, 0.6 * line);
    for (const auto &[ink, width] : {std::pair(owner.edge, 0.42), {owner.fill, 0.28}}) {
        painter.setPen(QPen(ink, width * line, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QLineF(card.left(), centre.y(), card.right(), centre.y()));
    }
    paintBadges(painter, theme, {0.45 * line, 0.45 * line, width() - 2.1 * line, 1.1 * line},
                badges());
}

} // namespace metro

#include "moc_seat_card.cpp"
