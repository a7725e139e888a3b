#pragma once

#include "core/model/game_model.h"
#include "ui/common/page.h"
#include "ui/common/widgets.h"
#include "ui/panels/table_widget.h"

namespace metro {

/// A table with a game of its own, laid over the real one, which it never touches.
class StudyPage : public Page
{
    Q_OBJECT

public:
    explicit StudyPage(const Preferences &preferences, QWidget *parent = nullptr);
    ~StudyPage() override;
    Q_DISABLE_COPY_MOVE(StudyPage)

    TurnController &turn() { return m_turn; }

protected:
    GameModel &model() { return m_model; }
    TableWidget &table() { return *m_table; }
    /// The usual guide: a card with these parts, one under the other, and then a row of buttons.
    Card *addGuide(const QList<QWidget *> &parts, const QList<QPushButton *> &buttons,
                   TableWidget::Group group = TableWidget::Group::Action);

private:
    GameModel m_model;
    TurnController m_turn;
    TableWidget *m_table;
};

} // namespace metro
