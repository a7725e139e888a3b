#pragma once

#include "core/model/public_table.h"

#include <QAbstractListModel>

namespace metro {

/// The start of the game and then each move. Row n is the position with n moves in force.
class MoveListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The Colour of the player who moved.
    static constexpr int colourRole = Qt::UserRole;

    explicit MoveListModel(const PublicTable &game, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    /// Follows the game, and tells views that every text may have changed.
    void refresh();

private:
    const PublicTable &m_game;
    /// What the views know of, which follows the game's count.
    int m_moveCount;
};

} // namespace metro
