#include "ui/daily/medal_row.h"

#include "core/progress/daily_deal.h"
#include "core/text/characters.h"
#include "core/text/daily_text.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/labels.h"
#include "ui/common/speech.h"
#include "ui/daily/tokens.h"

#include <QPainter>

namespace metro {

MedalRow::MedalRow(qreal lines, QWidget *parent)
    : QWidget(parent)
    , m_lines(lines)
{
    setObjectName("medals");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize MedalRow::minimumSizeHint() const
{
    return (QSizeF(10, m_lines) * fontMetrics().height()).toSize();
}

QString MedalRow::goalOf(Medal medal) const
{
    return m_goals ? QString::number((*m_goals)[static_cast<int>(medal)]) : QStringLiteral("…");
}

QString MedalRow::howGoalsAreSet()
{
    QStringList names;
    for (const Level pacemaker : DailyDeal::pacemakers)
        names << Characters::name(pacemaker);
    return tr("The goals follow what %1 score in your seat.")
        .arg(QLocale().createSeparatedList(names));
}

void MedalRow::setGoals(const std::optional<MedalGoals> &goals, std::optional<Medal> won)
{
    m_goals = goals;
    m_won = won;
    QStringList sentences;
    for (const Medal medal : allMedals) {
        sentences << tr("%1: score %2 points.").arg(DailyText::medalName(medal), goalOf(medal));
    }
    nameAloud(this, goals ? sentences.join(u'\n') : tr("The goals are being worked out."));
    update();
}

void MedalRow::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const int size = fontInfo().pixelSize();
    const qreal line = fontMetrics().height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Medal medal : allMedals) {
        const QRectF cell(static_cast<int>(medal) * width() / 3.0, 0, width() / 3.0, height());
        if (medal == m_won) {
            painter.setPen(QPen(theme.brass, 1.5));
            painter.setBrush(theme.activeRow);
            painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 0.4 * line, 0.4 * line);
        }
        const qreal side = std::min(0.88 * height(), 0.5 * cell.width());
        paintMedal(painter, {cell.left(), (height() - side) / 2, side, side}, medal);
        QRectF words = cell.adjusted(side, 0, 0, 0);
        const bool hasNames = m_lines > 2.5;
        if (hasNames) {
            const qreal top = height() / 2.0 - 1.3 * line;
            drawFittedText(painter, {words.left(), top, words.width(), line},
                           DailyText::medalName(medal),
                           {drawingFont(size, QFont::Normal), theme.mutedText});
            words = {words.left(), top + line, words.width(), 1.6 * line};
        }
        drawFittedText(painter, words, goalOf(medal),
                       {drawingFont(hasNames ? size * 3 / 2 : size), theme.heading});
    }
}

} // namespace metro

#include "moc_medal_row.cpp"
