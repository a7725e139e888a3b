#pragma once

#include "core/model/people.h"
#include "core/model/progress.h"
#include "core/model/public_table.h"
#include "ui/common/buttons.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/common/wall_page.h"
#include "ui/home/ladder_view.h"
#include "ui/home/way_card.h"

namespace metro {

/// Where every way to play begins. It only says what is wanted.
class HomePage : public WallPage
{
    Q_OBJECT

public:
    /// It offers to continue the game on @p table, if that has begun and is still open.
    HomePage(People &people, const Progress &progress, const PublicTable &table,
             QWidget *parent = nullptr);

signals:
    /// For the current person. Without a @p stop, against whoever suits them.
    void duelWanted(std::optional<metro::Level> stop);
    void togetherWanted();
    void dailyWanted();
    void puzzlesWanted();
    void lessonsWanted();
    void gamesWanted();
    void personWanted(const QString &id);

private:
    QWidget *createLadderCard();
    QLayout *createWayCards();
    const Achievements &achievements() const { return m_people.current().achievements; }
    QString dailySentence() const;
    void fillPeopleMenu(QMenu &menu);
    void play();
    void followTable();
    void followPeople();
    void refresh();

    People &m_people;
    const Progress &m_progress;
    const PublicTable &m_table;
    QPushButton *m_continue = primaryButton("continue");
    QLabel *m_title = titleLabel();
    QLabel *m_sentence = new FittedLabel(FittedLabel::Face::Text, 2.5);
    QPushButton *m_person = panelButton("person");
    QPushButton *m_play = primaryButton("playNow");
    LadderView *m_ladder = new LadderView;
};

} // namespace metro
