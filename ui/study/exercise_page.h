#pragma once

#include "ui/common/buttons.h"
#include "ui/common/labels.h"
#include "ui/study/study_page.h"

namespace metro {

/// Tasks that each take one turn: lessons, mistakes and tried moves.
class ExercisePage : public StudyOf<GameModel>
{
    Q_OBJECT

protected:
    /// What the guide says now. A part whose text is empty is hidden.
    struct Prompt {
        QString caption;
        QString title;
        QString task;
        QString feedback;
        QString leaveButton;
        /// Another way on: skipping the task, seeing its answer, or taking its lesson.
        QString otherButton;
        /// Offered once the task is settled, which also locks the board.
        QString nextButton;
    };

    ExercisePage(const Preferences &preferences, QWidget *parent);

    virtual Prompt prompt() = 0;
    virtual void chooseOther() = 0;
    virtual void goOn() = 0;
    /// To be called whenever prompt() has something new.
    void present();
    void changeEvent(QEvent *event) override;

private:
    void readTask();

    QLabel *m_caption = plainLabel();
    QLabel *m_title = titleLabel();
    QLabel *m_task = plainLabel();
    QLabel *m_feedback = plainLabel();
    QPushButton *m_leave = panelButton("leave");
    QPushButton *m_other = panelButton("giveUp");
    QPushButton *m_next = primaryButton("next");
    QWidget *m_turnPanel;
    QString m_toldHeading;
};

} // namespace metro
