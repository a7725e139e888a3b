#include "ui/panels/turn_heading.h"

#include "core/text/languages.h"
#include "core/text/narrator.h"
#include "core/text/table_text.h"
#include "ui/common/emblem.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"
#include "ui/common/speech.h"

#include <QHBoxLayout>
#include <QPainter>

namespace metro {

TurnHeading::TurnHeading(TableWidget &table, QWidget *parent)
    : QWidget(parent)
    , m_turn(table.board().turn())
    , m_clock(new TurnClock(m_turn, this))
{
    m_title->setObjectName("turnTitle");
    m_emblem->setAlignment(Qt::AlignCenter);
    m_peek->setIcon(lineIcon(Icon::Peek));
    m_peek->setAutoDefault(false);
    m_hide->setIcon(lineIcon(Icon::Hide));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(3, 0, 2, 0);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_emblem, m_title, m_clock, m_peek, m_hide})
        row->addWidget(part, part == m_title ? 1 : 0);

    connect(m_peek, &QPushButton::pressed, &m_turn, &TurnController::beginPeek);
    connect(m_peek, &QPushButton::released, &m_turn, &TurnController::endPeek);
    connect(m_hide, &QPushButton::clicked, &m_turn, &TurnController::conceal);
    connect(m_hide, &QPushButton::clicked, &table.board(), qOverload<>(&QWidget::setFocus));
    connect(m_clock, &TurnClock::upChanged, this, [this, &table] {
        if (!m_clock->isUp())
            return;
        speak(this, reminder());
        table.animator().chime();
    });
    connect(&m_turn, &TurnController::changed, this, &TurnHeading::refresh);
    connect(&m_turn, &TurnController::viewersChanged, this, &TurnHeading::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

QString TurnHeading::reminder() const
{
    if (!m_clock->isUp())
        return {};
    const InLanguage theirs(m_turn.reader().language);
    const PublicTable &table = m_turn.table();
    return tr("No rush, %1, but it is time to choose.")
        .arg(Narrator(table.players()).name(table.position().turn()));
}

void TurnHeading::refresh()
{
    const Viewer reader = m_turn.reader();
    const InLanguage theirs(reader.language);
    const Theme &theme = Theme::current();
    const Position &position = m_turn.table().position();
    const Colour colour = position.seating().colourOf(position.turn());
    const int line = fontMetrics().height();
    // At a hand-over the emblem is smaller, to fit its disc.
    const int emblemSize = m_turn.isConcealed() ? line * 9 / 8 : line * 3 / 2;
    m_emblem->setFixedWidth(line * 3 / 2);
    // Nobody in a crew has a colour.
    m_emblem->setPixmap(
        m_turn.table().job()
            ? medallion(theme, emblemSize, devicePixelRatio(),
                        faceAt(m_turn.table().players(), position.turn()))
            : emblemIcon(theme, colour).pixmap({emblemSize, emblemSize}, devicePixelRatio()));
    m_title->setText(TableText(m_turn.table().players()).heading(position));
    m_title->setLarge(reader.hasLargeText);
    m_title->setInk(m_turn.isConcealed() ? theme.owner(colour).ink : QColor());

    const bool offersPeek = m_turn.isConcealed() || m_turn.isPeeking();
    nameIconButton(m_peek, tr("Hold to look"));
    m_peek->setVisible(offersPeek);
    nameIconButton(m_hide, tr("Hide again"));
    m_hide->setVisible(!offersPeek && m_turn.keepsSecrets() && m_turn.canAct());
    update();
}

void TurnHeading::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_turn.isConcealed())
        return;
    const Theme &theme = Theme::current();
    const Position &position = m_turn.table().position();
    const OwnerColours owner = theme.owner(position.seating().colourOf(position.turn()));
    const qreal line = fontMetrics().height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(owner.edge, 1));
    painter.setBrush(owner.fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), line / 2, line / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.card);
    painter.drawEllipse(QRectF(m_emblem->geometry()).center(), 0.75 * line, 0.75 * line);
}

} // namespace metro

#include "moc_turn_heading.cpp"
