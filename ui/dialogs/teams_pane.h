#pragma once

#include "ui/dialogs/pane.h"

namespace metro {

class TeamsPane : public Pane
{
    Q_OBJECT

public:
    explicit TeamsPane(TablePlan &plan);

    QStringList summary() const override;

private:
    /// Who is in each team, or why there can be none.
    QString lineUp() const;

    TablePlan &m_plan;
    QComboBox *m_teams;
};

} // namespace metro
