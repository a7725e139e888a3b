#include "ui/panels/team_bar.h"

#include "core/text/narrator.h"
#include "ui/common/emblem.h"
#include "ui/common/fonts.h"
#include "ui/common/labels.h"
#include "ui/common/speech.h"

#include <QPainter>

namespace metro {

TeamBar::TeamBar(const PublicTable &table, QWidget *parent)
    : QWidget(parent)
    , m_table(table)
{
    setObjectName("teamBar");
}

int TeamBar::teamCount() const
{
    return m_table.players().front().team ? m_table.position().seating().teamCount() : 0;
}

void TeamBar::refresh()
{
    nameAloud(this, Narrator(m_table.players()).teamScores(m_table.position()));
    setFixedHeight(fontMetrics().height() * 7 / 4);
    setVisible(teamCount() > 0);
    update();
}

void TeamBar::paintEvent(QPaintEvent * /*event*/)
{
    const qreal line = fontMetrics().height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF rest = QRectF(rect()).adjusted(0, 0, 0, -line / 5);
    for (Team team = 0; team < teamCount(); ++team) {
        const qreal stride = (rest.width() + line / 4) / teamCount();
        paintTeam(painter, {rest.left() + team * stride, 0, stride - line / 4, rest.height()},
                  team);
    }
}

void TeamBar::paintTeam(QPainter &painter, const QRectF &plate, Team team) const
{
    const Theme &theme = Theme::current();
    const Position &position = m_table.position();
    const qreal line = fontMetrics().height();
    const int size = fontInfo().pixelSize();
    painter.setPen(QPen(theme.brass, 1));
    painter.setBrush(theme.frame);
    painter.drawRoundedRect(plate.adjusted(0.5, 0.5, -0.5, -0.5), line / 3, line / 3);
    QRectF rest = plate.adjusted(line / 2, 0, -line / 2, 0);
    const SeatSet members = position.seating().membersOf(team);
    const qreal needed = fontMetrics().horizontalAdvance(Narrator::teamName(team))
                         + (2.2 + 0.8 * members.size()) * line;
    const QString name =
        needed <= rest.width() ? Narrator::teamName(team) : Narrator::teamLetter(team);
    painter.setPen(theme.brass);
    painter.setFont(drawingFont(size * 5 / 4));
    painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight,
                     QString::number(position.teamScore(team)));
    painter.setPen(theme.onFrame);
    painter.setFont(drawingFont(size));
    painter.drawText(rest, Qt::AlignVCenter, name);
    QPointF centre(rest.left() + painter.fontMetrics().horizontalAdvance(name) + 0.6 * line,
                   rest.center().y());
    for (const Seat seat : members) {
        // The emblem takes the night theme's light edges, because the plate is dark in every theme.
        paintEmblem(painter, Theme::night(), position.seating().colourOf(seat), centre, 0.3 * line);
        centre.rx() += 0.8 * line;
    }
}

} // namespace metro

#include "moc_team_bar.cpp"
