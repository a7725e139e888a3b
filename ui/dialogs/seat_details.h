#pragma once

#include "core/model/preferences.h"
#include "core/model/table_plan.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;

namespace metro {

class PersonalChoices;
class PicturePicker;

/// The unfolded part of one seat's card, with all that belongs to whoever sits there.
class SeatDetails : public QWidget
{
    Q_OBJECT

public:
    SeatDetails(TablePlan &plan, const Preferences &preferences, QWidget *parent = nullptr);

    void showSeat(Seat seat);

signals:
    /// A sentence on the choice that has just been made.
    void explained(const QString &text);

private:
    void connectControls();
    void suggestHeadStarts();
    void refresh();

    TablePlan &m_plan;
    Seat m_seat = 0;
    QLabel *m_portraitLabel;
    PicturePicker *m_portraits;
    /// Takes the portraits' place for a computer.
    QLabel *m_character;
    PicturePicker *m_colours;
    PersonalChoices *m_choices;
    QLabel *m_headStartLabel;
    QSpinBox *m_headStart;
    QPushButton *m_suggest;
};

} // namespace metro
