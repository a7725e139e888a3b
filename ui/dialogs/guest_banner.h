#pragma once

#include "core/model/table_plan.h"

#include <QWidget>

class QToolButton;

namespace metro {

class WrappingRow;

/// The iron sign over the seats. A click on a known person's portrait seats them or lets them
/// leave, and one on a group seats them all.
class GuestBanner : public QWidget
{
    Q_OBJECT

public:
    explicit GuestBanner(TablePlan &plan, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Everybody, if they fit round one table, and those who have played together.
    std::vector<Players> groups() const;
    QToolButton *addButton(const char *name, const Players &faces, const QString &text);
    void addGuest(const Person &person);
    void addOthers(const std::vector<Person> &people);
    void fill();

    TablePlan &m_plan;
    WrappingRow *m_row;
};

} // namespace metro
