#pragma once

#include "core/model/progress.h"

#include "core/model/people.h"
#include <QCalendarWidget>

namespace metro {

/// A month of daily deals, with one person's medals. The days of their streak are joined by a line.
class MedalCalendar : public QCalendarWidget
{
    Q_OBJECT

public:
    MedalCalendar(const Progress &progress, const People &people, QString person,
                  QWidget *parent = nullptr);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return QSize(14, 12) * fontMetrics().height(); }

protected:
    void paintCell(QPainter *painter, const QRect &rect, QDate date) const override;

private:
    void refresh();
    void paintDay(QPainter &painter, const QRect &rect, QDate date) const;

    const Progress &m_progress;
    const People &m_people;
    QString m_person;
};

} // namespace metro
