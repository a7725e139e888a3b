#pragma once

#include "ui/dialogs/pane.h"

namespace metro {

/// Points to begin with, under each seat, and a button that suggests them.
class HeadStartPane : public Pane
{
    Q_OBJECT

public:
    explicit HeadStartPane(TablePlan &plan);

    QStringList summary() const override;

private:
    QWidget *createColumn(Seat seat);
    void give(const std::vector<int> &points);
    QString groundsOf(const HeadStarts &suggestion) const;

    TablePlan &m_plan;
};

} // namespace metro
