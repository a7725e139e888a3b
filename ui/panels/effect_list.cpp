#include "ui/panels/effect_list.h"

#include "core/text/languages.h"
#include "core/text/narrator.h"
#include "ui/common/emblem.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/speech.h"

#include <QPainter>

namespace metro {

EffectList::EffectList(const PublicTable &table, QWidget *parent)
    : QWidget(parent)
    , m_table(table)
{
    setObjectName("effects");
}

void EffectList::setChanges(const std::vector<LineChange> &changes, const Viewer &reader)
{
    const InLanguage theirs(reader.language);
    m_reader = reader;
    m_changes = changes;
    QStringList rows;
    for (const LineChange &change : changes)
        rows << subjectOf(change) + u' ' + outcomeOf(change, false);
    nameAloud(this, rows.isEmpty() ? tr("Here the tile touches nobody’s line.") : rows.join(u'\n'));
    update();
}

QString EffectList::subjectOf(const LineChange &change) const
{
    return QStringLiteral("%1 (%2)").arg(
        Narrator::stationName(change.station),
        Narrator(m_table.players()).ownerSeenBy(change.owner, m_table.position().turn()));
}

QString EffectList::outcomeOf(const LineChange &change, bool isBrief)
{
    QString points = u'+' + QString::number(change.after.points());
    if (!change.after.isFinished())
        return QStringLiteral("%1 → %2").arg(change.before.length).arg(change.after.length);
    if (isBrief)
        return points;
    return change.after.end == LineEnd::AtCentre ? tr("centre: %1").arg(points)
                                                 : tr("ends: %1").arg(points);
}

void EffectList::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const InLanguage theirs(m_reader.language);
    const auto count = static_cast<int>(m_changes.size());
    const qreal roomy = qreal(height()) / std::max(count, 1) / fontMetrics().height();
    const qreal scale = m_reader.hasLargeText ? std::clamp(roomy, 1.0, 1.4) : 1;
    const int size = qRound(scale * fontInfo().pixelSize());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_changes.empty()) {
        drawFittedText(painter, rect(), accessibleName(),
                       {drawingFont(size, QFont::Normal), theme.mutedText});
        return;
    }
    const qreal line = scale * fontMetrics().height();
    const int columns = count * line > height() + 2 ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const QSizeF cell((width() + line / 2) / columns, std::min(1.3 * line, qreal(height()) / rows));
    for (int index = 0; index < count; ++index) {
        const LineChange &change = m_changes[index];
        const int column = index / rows;
        const QRectF row(column * cell.width(),
                         (height() - rows * cell.height()) / 2 + index % rows * cell.height(),
                         cell.width() - line / 2, cell.height());
        const bool isBrief = row.width() < 12 * line;
        const QString outcome = outcomeOf(change, isBrief);
        paintEmblem(painter, theme, m_table.position().seating().colourOf(change.owner),
                    {row.left() + 0.45 * line, row.center().y()}, 0.33 * line);
        painter.setPen(theme.text);
        painter.setFont(drawingFont(size));
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, outcome);
        const QRectF name = row.adjusted(
            1.2 * line, 0, -painter.fontMetrics().horizontalAdvance(outcome) - line / 4, 0);
        const bool fits =
            scale * fontMetrics().horizontalAdvance(subjectOf(change)) <= name.width();
        // Where a name has no room, the team's letter still tells a partner from a rival.
        QString brief = Narrator::stationName(change.station);
        if (const std::optional<Team> team = m_table.players()[change.owner].team)
            brief += QStringLiteral(" (%1)").arg(Narrator::teamLetter(*team));
        drawFittedText(painter, name, fits ? subjectOf(change) : brief,
                       {drawingFont(size, QFont::Normal), theme.text});
    }
}

} // namespace metro
