#include "ui/window/caption.h"

#include "core/text/game_text.h"
#include "ui/common/language_and_look.h"
#include "ui/common/theme.h"

#include <QEvent>
#include <QMenuBar>

namespace metro {

Caption::Caption(Session &session, QMenuBar &bar, TableWidget &table)
    : QObject(&table)
    , m_session(session)
    , m_bar(bar)
    , m_table(table)
    , m_inBar(new FittedLabel(FittedLabel::Face::OnGround, 1, &bar))
    , m_overCards(new FittedLabel(FittedLabel::Face::OnGround, 1))
{
    for (FittedLabel *label : {m_inBar, m_overCards}) {
        label->setObjectName("gameCaption");
        label->setAlignment(Qt::AlignCenter);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    table.addCard(m_overCards, TableWidget::Group::Heading);
    table.installEventFilter(this);
    bar.cornerWidget()->installEventFilter(this);
    connect(&session.document(), &GameDocument::changed, this, &Caption::refresh);
    connect(&session.model(), &GameModel::playersChanged, this, &Caption::refresh);
    connect(&table, &TableWidget::cardRoomChanged, this, &Caption::refresh);
    followLanguageAndLook(m_overCards, [this] { refresh(); });
}

Caption::~Caption()
{
    delete m_inBar;
}

bool Caption::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide
        || event->type() == QEvent::Move)
        refresh();
    return false;
}

void Caption::refresh()
{
    const QString text =
        GameText::caption(m_session.document().game(), m_session.document().series());
    const int line = m_bar.fontMetrics().height();
    const int width = m_bar.fontMetrics().horizontalAdvance(text) + line;
    const int left = m_bar.actionGeometry(m_bar.actions().constLast()).right() + line;
    const int right = m_bar.cornerWidget()->x() - line;
    const bool fitsBar = width <= right - left;

    for (FittedLabel *label : {m_inBar, m_overCards}) {
        label->setText(text);
        label->setInk(Theme::current().brass);
    }
    if (fitsBar)
        m_inBar->setGeometry(std::clamp((m_bar.width() - width) / 2, left, right - width), 0, width,
                             m_bar.height());
    m_inBar->setVisible(fitsBar && m_table.isVisible());
    m_overCards->setFixedHeight(line * (width > m_table.cardRoom().width() ? 2 : 1) + 1);
    // Under another page the tools are fewer, which says nothing about the room at the table.
    if (m_table.isVisible())
        m_overCards->setVisible(!fitsBar);
}

} // namespace metro
