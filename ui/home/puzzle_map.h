#pragma once

#include "core/model/people.h"
#include "core/progress/puzzle.h"
#include "ui/common/buttons.h"
#include "ui/common/labels.h"
#include "ui/common/wall_page.h"

#include <QButtonGroup>

namespace metro {

/// The collection as a plan of the network: a line for each chapter and a station for each puzzle,
/// filled in once the person has solved it. None is locked.
class PuzzleMap : public WallPage
{
    Q_OBJECT

public:
    PuzzleMap(const People &people, QString person, QWidget *parent = nullptr);

signals:
    void puzzleWanted(const metro::Puzzle &puzzle);

private:
    class PuzzleButton;

    QLayout *createLines();
    const Achievements &achievements() const { return m_people.withId(m_person).achievements; }
    /// The first that is not solved, or else the first.
    const Puzzle &upcoming() const;
    void refresh();

    const People &m_people;
    QString m_person;
    QButtonGroup m_buttons;
    QLabel *m_title = titleLabel();
    QLabel *m_count = plainLabel();
    QPushButton *m_solve = primaryButton("solveNext");
    QPushButton *m_leave = panelButton("leave");
};

} // namespace metro
