#pragma once

#include "ui/album/game_list_view.h"
#include "ui/common/buttons.h"
#include "ui/common/labels.h"
#include "ui/common/wall_page.h"

namespace metro {

/// The list of games, from which a person resumes, reviews, prints or deletes one.
class GamesPage : public WallPage
{
    Q_OBJECT

public:
    /// With only the games of @p person, unless that is empty. Those open in the review.
    GamesPage(Library &library, const GameDocument &document, const QString &person = {},
              const QWidgetList &header = {});

    const GameListModel &games() const { return *m_games; }

signals:
    void resumeWanted(const QString &id);
    void reviewWanted(const metro::Game &game);
    void printWanted(const metro::Game &game);

private:
    /// -1 if there is none.
    int row() const { return m_list->currentIndex().row(); }
    /// A copy, since the list may change while a question about it is open.
    Game game() const { return *m_games->gameAt(row()); }
    void erase();
    void refresh();

    Library &m_library;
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
