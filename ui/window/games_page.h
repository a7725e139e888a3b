#pragma once

#include "ui/album/game_list_view.h"
#include "ui/common/buttons.h"
#include "ui/common/labels.h"
#include "ui/common/wall_page.h"
#include "ui/window/window_parts.h"

namespace metro {

/// The list of games, from which a person resumes, reviews, prints or deletes one.
class GamesPage : public WallPage
{
    Q_OBJECT

public:
    /// With only the games of @p person, unless that is empty. Those open in the review.
    explicit GamesPage(const WindowParts &parts, const QString &person = {},
                       const QWidgetList &header = {});

    const GameListModel &games() const { return *m_games; }

private:
    /// -1 if there is none.
    int row() const { return m_list->currentIndex().row(); }
    /// Of the current row. It says why if they cannot be read.
    std::optional<SavedGame> moves();
    void resume();
    void review();
    void print();
    void erase();
    void refresh();

    const WindowParts &m_parts;
    GameListModel *m_games;
    GameListView *m_list;
    QLabel *m_title = titleLabel();
    QLabel *m_remark = plainLabel();
    QPushButton *m_resume = primaryButton("resumeGame");
    QPushButton *m_review = panelButton("reviewGame");
    QPushButton *m_print = panelButton("printGame");
    QPushButton *m_erase = panelButton("deleteGame");
    QPushButton *m_leave = panelButton("leave");
};

} // namespace metro
