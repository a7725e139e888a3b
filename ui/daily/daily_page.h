#pragma once

#include "core/model/people.h"
#include "ui/common/buttons.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/common/wall_page.h"
#include "ui/daily/medal_calendar.h"
#include "ui/daily/medal_row.h"

class QGridLayout;

namespace metro {

/// One person's calendar of daily deals, and beside it the chosen day: its table, its medals, and
/// how everybody at this computer did.
class DailyPage : public WallPage
{
    Q_OBJECT

public:
    DailyPage(Progress &progress, const People &people, QString person, QWidget *parent = nullptr);

    void choose(QDate date) { m_calendar->setSelectedDate(date); }

signals:
    void playWanted(QDate date);

private:
    class Poster;

    QWidget *createDayCard();
    QWidget *createCalendarCard();
    QDate date() const { return m_calendar->selectedDate(); }
    const Achievements &achievements() const { return m_people.withId(m_person).achievements; }
    void followToday();
    void showMonth(int step);
    void copyResult();
    void refresh();
    void refreshCalendar();
    void refreshResults();

    Progress &m_progress;
    const People &m_people;
    QString m_person;
    QDate m_today;

    Poster *m_poster;
    QLabel *m_title = titleLabel();
    QLabel *m_table = plainLabel();
    QLabel *m_goalsCaption = plainLabel();
    MedalRow *m_medals = new MedalRow(3.4);
    QGridLayout *m_results;
    QLabel *m_remark = new FittedLabel(FittedLabel::Face::Text, 2.1);
    QPushButton *m_play = primaryButton("playDaily");
    QPushButton *m_copy = panelButton("copyResult");

    MedalCalendar *m_calendar;
    QLabel *m_month = titleLabel();
    QLabel *m_streak = plainLabel();
    QPushButton *m_earlier = panelButton("earlierMonth");
    QPushButton *m_later = panelButton("laterMonth");
    QPushButton *m_leave = panelButton("leave");
};

} // namespace metro
