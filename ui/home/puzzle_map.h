#pragma once

#include "core/model/journal.h"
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
    PuzzleMap(const Journal &journal, QString person, QWidget *parent = nullptr);

    static int solvedCount(const Diary &diary);

signals:
    void puzzleWanted(const metro::Puzzle &puzzle);

private:
    class PuzzleButton;

    QLayout *createLines();
    const Diary &diary() const { return m_journal.diaries().of(m_person); }
    /// The first that is not solved, or else the first.
    const Puzzle &upcoming() const;
    void refresh();

    const Journal &m_journal;
    QString m_person;
    QButtonGroup m_buttons;
    QLabel *m_title = titleLabel();
    QLabel *m_count = plainLabel();
    QPushButton *m_solve = primaryButton("solveNext");
    QPushButton *m_leave = panelButton("leave");
};

} // namespace metro
