#pragma once

#include "core/model/due_mistakes.h"
#include "core/model/game_list_model.h"
#include "core/model/people.h"
#include "core/model/progress.h"
#include "ui/common/buttons.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/common/wall_page.h"
#include "ui/home/ladder_view.h"
#include "ui/home/ticket_button.h"
#include "ui/home/way_card.h"

namespace metro {

/// Where every way to play begins. It only says what is wanted.
class HomePage : public WallPage
{
    Q_OBJECT

public:
    HomePage(People &people, const Progress &progress, Library &library,
             const GameDocument &document, const Players &lastTable);

signals:
    /// For the current person. Without a @p stop, against whoever suits them.
    void duelWanted(std::optional<metro::Level> stop);
    void togetherWanted();
    void worksWanted();
    void dailyWanted();
    void practiceWanted();
    void firstLessonWanted();
    void resumeWanted(const QString &game);
    void seriesWanted(const metro::Series &series);
    /// An empty @p person stands for everybody.
    void albumWanted(const QString &person);

private:
    QWidget *createLadderCard();
    QLayout *createWayCards(const Players &lastTable);
    const Achievements &achievements() const { return m_people.current().achievements; }
    QString worksSentence() const;
    QString dailySentence() const;
    void fillPeopleMenu(QMenu &menu);
    void play();
    void showTickets();
    void followPeople();
    void refresh();

    People &m_people;
    const Progress &m_progress;
    Library &m_library;
    const GameDocument &m_document;
    GameListModel m_unfinished;
    DueMistakes m_mistakes;
    /// Whether the current person has yet to finish a game.
    bool m_isNewcomer = false;
    std::array<TicketButton *, 2> m_tickets{new TicketButton("continue"),
                                            new TicketButton("continueOther")};
    /// What each ticket does.
    std::array<std::function<void()>, 2> m_ticketUses;
    QLabel *m_title = titleLabel();
    QLabel *m_sentence = new FittedLabel(FittedLabel::Face::Text, 2.5);
    TicketButton *m_person = new TicketButton("person");
    QPushButton *m_play = primaryButton("playNow");
    LadderView *m_ladder = new LadderView;
};

} // namespace metro
