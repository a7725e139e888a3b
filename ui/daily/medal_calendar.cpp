#include "ui/daily/medal_calendar.h"

#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/daily/tokens.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QTextCharFormat>

namespace metro {

MedalCalendar::MedalCalendar(const Progress &progress, const People &people, QString person,
                             QWidget *parent)
    : QCalendarWidget(parent)
    , m_progress(progress)
    , m_people(people)
    , m_person(std::move(person))
{
    setNavigationBarVisible(false);
    setVerticalHeaderFormat(NoVerticalHeader);
    setDateEditEnabled(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&progress, &Progress::changed, this, &MedalCalendar::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
    setSelectedDate(progress.today());
}

void MedalCalendar::refresh()
{
    setMaximumDate(m_progress.today());
    setLocale(QLocale());
    findChild<QAbstractItemView *>()->setAccessibleName(tr("Calendar"));

    const Theme &theme = Theme::current();
    QTextCharFormat heading;
    heading.setForeground(theme.mutedText);
    heading.setBackground(theme.card);
    setHeaderTextFormat(heading);
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day)
        setWeekdayTextFormat(static_cast<Qt::DayOfWeek>(day), heading);
    updateCells();
}

void MedalCalendar::paintCell(QPainter *painter, const QRect &rect, QDate date) const
{
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    painter->save();
    painter->fillRect(rect, theme.card);
    painter->setRenderHint(QPainter::Antialiasing);
    if (date.month() == monthShown()) {
        const bool isSelected = date == selectedDate();
        const bool isToCome = date > maximumDate();
        const bool isToday = date == m_progress.today();
        // Bevelled white tiles, as on the walls.
        painter->setPen(isSelected ? QPen(theme.accent, line / (hasFocus() ? 6 : 12))
                                   : QPen(blend(theme.rail, theme.card, isToCome ? 0.2F : 0.5F)));
        painter->setBrush(isSelected || isToday ? theme.activeRow
                                                : (isToCome ? theme.card : theme.field));
        painter->drawRoundedRect(QRectF(rect).adjusted(2.5, 2.5, -2.5, -2.5), line / 4, line / 4);
        if (!isToCome)
            paintDay(*painter, rect, date);
        painter->setFont(
            drawingFont(fontInfo().pixelSize(), isToday ? QFont::Bold : QFont::Normal));
        painter->setPen(isToCome ? theme.rail : theme.text);
        painter->drawText(rect.adjusted(qRound(0.4 * line), qRound(0.2 * line), 0, 0),
                          Qt::AlignLeft | Qt::AlignTop, QString::number(date.day()));
    }
    painter->restore();
}

void MedalCalendar::paintDay(QPainter &painter, const QRect &rect, QDate date) const
{
    const Achievements &achievements = m_people.withId(m_person).achievements;
    const Attempt *attempt = achievements.attemptOn(date);
    if (!attempt)
        return;
    const Theme &theme = Theme::current();
    const qreal side = 0.8 * std::min(rect.height(), rect.width());
    const QRectF place(rect.right() - side - 1, rect.bottom() - side - 3, side, side);
    const QPointF centre(place.center().x(), place.top() + 0.6 * side);

    const auto isInStreak = [&](QDate day) {
        const Attempt *other = achievements.attemptOn(day);
        return other != nullptr && other->completed && !other->late;
    };
    const OwnerColours rail = theme.owner(Colour::Yellow);
    for (const int step : {-1, 1}) {
        if (!isInStreak(date) || !isInStreak(date.addDays(step)))
            continue;
        const QPointF edge(step < 0 ? rect.left() : rect.right() + 1, centre.y());
        for (const auto &[colour, width] : {std::pair(rail.edge, 0.15), {rail.fill, 0.1}}) {
            painter.setPen(QPen(colour, width * side, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(centre, edge);
        }
    }
    if (const std::optional<Medal> medal = attempt->medal) {
        paintMedal(painter, place, *medal);
        return;
    }
    painter.setPen(
        QPen(theme.heading, 0.06 * side, attempt->completed ? Qt::SolidLine : Qt::DotLine));
    painter.setBrush(theme.field);
    painter.drawEllipse(centre, 0.17 * side, 0.17 * side);
}

} // namespace metro

#include "moc_medal_calendar.cpp"
