#pragma once

#include "core/model/game_document.h"
#include "core/model/people.h"
#include "core/model/progress.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/labels.h"
#include "ui/daily/medal_row.h"

namespace metro {

/// Beside a daily deal: one row with the goals, and at the end what they came to. Any other game
/// hides it.
class DailyCard : public Card
{
    Q_OBJECT

public:
    /// @p calendar opens the page of that deal.
    DailyCard(const Progress &progress, const People &people, const GameDocument &document,
              QAction *calendar, QWidget *parent = nullptr);

private:
    void refresh();

    const Progress &m_progress;
    const People &m_people;
    const GameDocument &m_document;
    MedalRow *m_medals = new MedalRow(1.5);
    QLabel *m_words = plainLabel();
    QPushButton *m_calendar = panelButton("calendarButton");
};

} // namespace metro
