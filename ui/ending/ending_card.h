#pragma once

#include "core/model/aftermath.h"
#include "core/model/session.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"

class QScrollArea;

namespace metro {

class EndingText;
class MedalRow;
class Podium;
class RatingPanel;
class RemarkView;
class StarRow;

/// The end of the game on the table: the result, what it earned, one thing to learn, and one blue
/// button for what comes next. It does its work only while it is in sight.
class EndingCard : public Card
{
    Q_OBJECT

public:
    struct Actions {
        QAction *nextDuel;
        QAction *playAgain;
        QAction *sameDeal;
        QAction *calendar;
        QAction *review;
        QAction *print;
    };

    EndingCard(Session &session, const Actions &actions, QWidget *parent = nullptr);

    void focusNextButton();

signals:
    /// The review is to open at this index into the moves.
    void moveWanted(int move);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();
    void showResult(const Game &game, const EndingText &text);
    void showReward(const Game &game, const EndingText &text);
    void showNotes(const Game &game, const EndingText &text);
    void showButtons(const Game &game, Seat you);
    void sayOnce(const QString &sentence);

    Session &m_session;
    Actions m_actions;
    Aftermath m_aftermath;
    /// What the blue button does.
    QAction *m_nextAction = nullptr;
    QStringList m_said;
    QScrollArea *m_story = nullptr;

    FittedLabel *m_title = new FittedLabel(FittedLabel::Face::Heading, 2.1);
    Podium *m_podium;
    StarRow *m_stars;
    MedalRow *m_medals;
    QLabel *m_reward = plainLabel();
    RemarkView *m_remark;
    RatingPanel *m_rating;
    QLabel *m_recordHeading = plainLabel();
    QLabel *m_records = plainLabel();
    QLabel *m_noteHeading = plainLabel();
    QLabel *m_note = plainLabel();
    QPushButton *m_show = panelButton("showLapse");
    QPushButton *m_next = primaryButton("nextButton");
    QPushButton *m_again = panelButton("playAgainButton");
    QPushButton *m_sameDeal = panelButton("sameDealButton");
    QPushButton *m_calendar = panelButton("calendarButton");
    QPushButton *m_review = panelButton("reviewButton");
    QPushButton *m_print = panelButton("printButton");
};

} // namespace metro
