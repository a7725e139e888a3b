#include "ui/panels/remark_view.h"

#include "core/text/characters.h"
#include "core/text/narrator.h"
#include "ui/common/labels.h"
#include "ui/common/portrait.h"
#include "ui/common/speech.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>

namespace metro {

RemarkView::RemarkView(QWidget *parent)
    : QWidget(parent)
    , m_face(new QLabel)
    , m_words(plainLabel())
{
    m_words->setObjectName("remarkWords");
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 1, 0);
    layout->addWidget(m_face);
    layout->addWidget(m_words, 1);
}

void RemarkView::display(const PublicTable &table, const TableTalk::Remark &remark)
{
    const Players &players = table.players();
    setBubble(Narrator(players).name(remark.speaker), faceAt(players, remark.speaker),
              table.position().seating().colourOf(remark.speaker),
              Voices::line(players[remark.speaker].computer.value(), remark.occasion));
    if (std::exchange(m_spoken, remark) != remark)
        speak(this, m_words->accessibleName());
}

void RemarkView::display(Level character, const QString &words)
{
    setBubble(Characters::name(character), faceOf(character), {}, words);
}

void RemarkView::setBubble(const QString &name, int face, std::optional<Colour> colour,
                           const QString &words)
{
    const int line = fontMetrics().height();
    layout()->setSpacing(line * 2 / 3);
    m_face->setPixmap(medallion(Theme::current(), line * 9 / 4, devicePixelRatio(), face, colour));
    m_words->setContentsMargins(line / 2, line / 5, line / 2, line / 5);
    m_words->setText(words);
    nameAloud(m_words, tr("%1: %2").arg(name, words));
    update();
}

void RemarkView::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        m_spoken.reset();
}

void RemarkView::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    const QRectF box = QRectF(m_words->geometry()).adjusted(0.5, 1.5, -0.5, -1.5);
    QPainterPath bubble;
    bubble.addRoundedRect(box, 0.6 * line, 0.6 * line);
    QPainterPath tail({box.left() + 1, box.center().y() - line / 3});
    tail.lineTo(box.left() - line / 2, box.center().y());
    tail.lineTo(box.left() + 1, box.center().y() + line / 3);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.brass, 1.2));
    painter.setBrush(theme.field);
    painter.drawPath(bubble.united(tail));
}

} // namespace metro

#include "moc_remark_view.cpp"
