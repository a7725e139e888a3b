#pragma once

#include "core/model/preferences.h"
#include "ui/dialogs/table_choices.h"

#include <QDialog>

class QPushButton;

namespace metro {

/// Sitting down: the known people, the seats, and what the whole table settles.
class NewGameDialog : public QDialog
{
    Q_OBJECT

public:
    /// A result of exec(), beside Accepted and Rejected.
    static constexpr int resumesSeries = 2;

    NewGameDialog(TablePlan &plan, const Setup &last, const Preferences &preferences,
                  QWidget *parent);

    /// Adds a button that ends the dialog with resumesSeries.
    void offerToResume(const QString &standing);

    const TableChoices &choices() const { return *m_choices; }

private:
    void explain(const QString &text);

    TableChoices *m_choices;
    QPushButton *m_resume;
    QLabel *m_note;
};

} // namespace metro
