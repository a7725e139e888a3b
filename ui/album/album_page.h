#pragma once

#include "core/model/people.h"
#include "ui/album/games_card.h"
#include "ui/common/wall_page.h"

class QBoxLayout;
class QListWidget;

namespace metro {

class CareerCard;
class HabitCard;

/// The people of the house, what each has achieved, and every game that was played here.
class AlbumPage : public WallPage
{
    Q_OBJECT

public:
    struct Actions {
        QAction *backUp;
        QAction *restore;
    };

    /// It opens at @p person, or at everybody if that is empty.
    AlbumPage(People &people, Library &library, const GameDocument &document, QString person,
              const Actions &actions);

    GamesCard &games() const { return *m_games; }

signals:
    void exampleWanted(const metro::Game &game, int move);
    void lessonWanted(metro::Exercise::Goal goal);

private:
    QWidget *createPeopleCard(const Actions &actions);
    void fillPeople();
    void showPerson(const QString &id);
    void showHabit();

    People &m_people;
    Library &m_library;
    QString m_person;
    QListWidget *m_list;
    CareerCard *m_career;
    HabitCard *m_habit = nullptr;
    GamesCard *m_games;
    QBoxLayout *m_column;
};

} // namespace metro
