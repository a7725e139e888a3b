#pragma once

#include "core/model/game_model.h"
#include "core/model/preferences.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/ending/star_row.h"
#include "ui/panels/remark_view.h"
#include "ui/works/star_boxes.h"

namespace metro {

/// The end of a job: its stars, a word of thanks, and one blue button for what comes next.
class JobEndingCard : public Card
{
    Q_OBJECT

public:
    struct Actions {
        QAction *works;
        QAction *playAgain;
        QAction *print;
    };

    JobEndingCard(const GameModel &model, const Preferences &preferences, const Actions &actions,
                  QWidget *parent = nullptr);

    void focusNextButton();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();

    const GameModel &m_model;
    const Preferences &m_preferences;
    /// Without a star the blue button tries again, and the other leads to the map.
    bool m_hasStar = false;
    FittedLabel *m_title = new FittedLabel(FittedLabel::Face::Heading, 2.6);
    StarRow *m_stars = new StarRow;
    QLabel *m_result = plainLabel();
    QLabel *m_faces = new QLabel;
    QLabel *m_crew = plainLabel();
    RemarkView *m_thanks = new RemarkView;
    StarBoxes *m_values = new StarBoxes;
    QPushButton *m_next = primaryButton("nextButton");
    QPushButton *m_other = panelButton("otherButton");
    QPushButton *m_print = panelButton("printButton");
};

} // namespace metro
