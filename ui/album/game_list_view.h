#pragma once

#include "core/model/game_list_model.h"

#include <QListView>

namespace metro {

/// Shows each game with a small board. Only the rows in sight have their moves read.
class GameListView : public QListView
{
    Q_OBJECT

public:
    /// @p games must outlive it.
    explicit GameListView(GameListModel &games, QWidget *parent = nullptr);

    QSize sizeHint() const override { return minimumSize(); }

private:
    int m_lastRow = 0;
    QString m_lastId;
};

} // namespace metro
