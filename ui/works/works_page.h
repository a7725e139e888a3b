#pragma once

#include "core/model/background_task.h"
#include "core/progress/game.h"
#include "ui/common/drop_down.h"
#include "ui/common/fitted_label.h"
#include "ui/common/text_field.h"
#include "ui/common/wall_page.h"
#include "ui/panels/remark_view.h"
#include "ui/works/crew_row.h"
#include "ui/works/star_boxes.h"
#include "ui/works/works_map.h"

class QBoxLayout;

namespace metro {

class BoardPreview;

/// The map of the jobs, and the chosen one on a card with its crew.
class WorksPage : public WallPage
{
    Q_OBJECT

public:
    /// It takes the crew from the @p latest job, and opens on that job or on the next without a
    /// star.
    WorksPage(People &people, std::optional<Game> latest);

signals:
    void jobWanted(const metro::SavedGame &start, const metro::Players &crew);
    void resumeWanted(const QString &game);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *createMapCard();
    QWidget *createJobCard();
    int firstStop() const;
    bool isFresh() const { return m_map->chosen() > stopCount; }
    /// Whether the latest job is the chosen one, has the same crew and is unfinished.
    bool resumes() const;
    void followChoice();
    void refresh();

    People &m_people;
    std::optional<Game> m_latest;
    /// Nothing while a fresh board is being made.
    std::optional<SavedGame> m_start;
    BackgroundTask<SavedGame> m_making;

    QBoxLayout *m_cards = nullptr;
    QLabel *m_heading = titleLabel();
    QLabel *m_about = plainLabel();
    QPushButton *m_leave = panelButton("leave");
    WorksMap *m_map = new WorksMap;
    FittedLabel *m_title = new FittedLabel(FittedLabel::Face::Heading, 1.8);
    RemarkView *m_story = new RemarkView;
    QWidget *m_choices = new QWidget;
    DropDown *m_kind = new DropDown;
    QLabel *m_numberLabel = new QLabel;
    TextField *m_number = new TextField;
    BoardPreview *m_preview;
    QLabel *m_task = plainLabel();
    StarBoxes *m_values = new StarBoxes;
    CrewRow *m_crew;
    QPushButton *m_begin = primaryButton("startJob");
};

} // namespace metro
