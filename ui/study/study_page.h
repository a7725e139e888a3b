#pragma once

#include "ui/panels/table_widget.h"
#include "ui/panels/widgets.h"

namespace metro {

/// A table with a game of its own, laid over the real one, which it never touches.
class StudyPage : public QWidget
{
    Q_OBJECT

public:
    explicit StudyPage(const Preferences &preferences, QWidget *parent = nullptr);
    ~StudyPage() override;
    Q_DISABLE_COPY_MOVE(StudyPage)

    TurnController &turn() { return m_turn; }

signals:
    /// Also sent for Escape.
    void left();

protected:
    GameModel &model() { return m_model; }
    TableWidget &table() { return *m_table; }
    /// The usual guide: a card with these parts, one under the other, and then a row of buttons.
    Card *addGuide(const QList<QWidget *> &parts, const QList<QPushButton *> &buttons);

private:
    GameModel m_model;
    TurnController m_turn;
    TableWidget *m_table;
};

} // namespace metro
