#pragma once

#include "core/model/game_list_model.h"
#include "core/progress/exercise.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/labels.h"

#include <QButtonGroup>

namespace metro {

class GameListView;

/// The album's games by kind. From here one is resumed, reviewed, printed or deleted.
class GamesCard : public Card
{
    Q_OBJECT

public:
    GamesCard(Library &library, const GameDocument &document, const QString &person);

    /// Empty for everybody.
    void showPerson(const QString &person);
    const GameListModel &games() const { return *m_games; }
    QWidget *list() const;

signals:
    void resumeWanted(const QString &id);
    void seriesWanted(const metro::Series &series);
    void reviewWanted(const metro::Game &game);
    /// With @p isWholeSeries, the series of that game.
    void printWanted(const metro::Game &game, bool isWholeSeries);

private:
    /// -1 if there is none.
    int row() const;
    /// A copy, since the list may change while a question about it is open.
    Game game() const { return *m_games->gameAt(row()); }
    void open();
    void erase();
    void refresh();

    Library &m_library;
    GameListModel *m_games;
    GameListView *m_list;
    QButtonGroup m_tabs;
    QLabel *m_remark = plainLabel();
    QPushButton *m_resume = primaryButton("resumeGame");
    QPushButton *m_review = panelButton("reviewGame");
    QPushButton *m_print = panelButton("printGame");
    QPushButton *m_erase = panelButton("deleteGame");
};

} // namespace metro
