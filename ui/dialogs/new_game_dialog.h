#pragma once

#include "ui/dialogs/game_pane.h"
#include "ui/dialogs/series_pane.h"

#include <QDialog>

class QButtonGroup;
class QPushButton;

namespace metro {

/// Sitting down: the people over the seats, and under them one pane of choices at a time.
class NewGameDialog : public QDialog
{
    Q_OBJECT

public:
    /// A result of exec(), beside Accepted and Rejected.
    static constexpr int resumesSeries = 2;

    NewGameDialog(TablePlan &plan, const Rules &rules, const Preferences &preferences,
                  QWidget *parent);

    /// Adds a button that ends the dialog with resumesSeries.
    void offerToResume(const QString &standing);
    /// Opens on the choices for a series.
    void proposeSeries();

    const GamePane &game() const { return *m_game; }
    const VariantsPane &variants() const { return *m_variants; }
    const SeriesPane &series() const { return *m_series; }

private:
    QLayout *createPanes(TablePlan &plan, const Preferences &preferences);
    void summarise();

    VariantsPane *m_variants;
    GamePane *m_game;
    SeriesPane *m_series;
    QList<Pane *> m_panes;
    QButtonGroup *m_tabs;
    QPushButton *m_resume;
    QLabel *m_summary;
    QPushButton *m_start = nullptr;
};

} // namespace metro
