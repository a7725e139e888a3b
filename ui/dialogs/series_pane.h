#pragma once

#include "core/model/preferences.h"
#include "ui/dialogs/pane.h"

class QSpinBox;

namespace metro {

/// How long the evening lasts: the number of games, and the time for a turn.
class SeriesPane : public Pane
{
    Q_OBJECT

public:
    SeriesPane(const TablePlan &plan, const Preferences &preferences);

    void proposeSeries();
    bool isSeries() const;
    /// See Series::length.
    std::optional<int> length() const;
    const settings::Choice<int> &turnTimer() const;
    QStringList summary() const override;

private:
    enum Kind : std::uint8_t { OneGame, SetNumber, UntilStopped };

    QComboBox *m_kind;
    QSpinBox *m_length;
    QComboBox *m_timer;
};

} // namespace metro
