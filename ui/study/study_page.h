#pragma once

#include "core/model/game_model.h"
#include "core/progress/bookmark.h"
#include "core/progress/exercise.h"
#include "ui/common/card.h"
#include "ui/common/page.h"
#include "ui/panels/table_widget.h"

#include <QPushButton>

namespace metro {

/// A table with a game of its own, laid over the real one, which it never touches.
class StudyPage : public Page
{
    Q_OBJECT

public:
    ~StudyPage() override;
    Q_DISABLE_COPY_MOVE(StudyPage)

    TurnController &turn() { return m_turn; }
    /// Nothing for a page that is only a side trip from the one below.
    virtual std::optional<Bookmark> bookmark() const { return std::nullopt; }

signals:
    void bookmarkChanged();
    void lessonWanted(metro::Exercise::Goal goal);
    /// The user pressed the key that has a screen reader say the task again.
    void taskWanted();

protected:
    StudyPage(std::unique_ptr<PlayableTable> model, const Preferences &preferences,
              QWidget *parent);

    PlayableTable &playable() const { return *m_model; }
    TableWidget &table() { return *m_table; }
    /// The usual guide: a card with these parts, one under the other, and then a row of buttons.
    Card *addGuide(const QList<QWidget *> &parts, const QList<QPushButton *> &buttons,
                   TableWidget::Group group = TableWidget::Group::Action);

private:
    std::unique_ptr<PlayableTable> m_model;
    TurnController m_turn;
    TableWidget *m_table;
};

/// A StudyPage that knows what lies on its table: a GameModel or a PuzzleModel.
template <typename Model>
class StudyOf : public StudyPage
{
protected:
    /// The @p arguments are those of the model's constructor.
    template <typename... Arguments>
    StudyOf(const Preferences &preferences, QWidget *parent, const Arguments &...arguments)
        : StudyPage(std::make_unique<Model>(arguments...), preferences, parent)
    {
    }

    Model &model() const { return static_cast<Model &>(playable()); }
};

} // namespace metro
