#pragma once

#include "core/model/game_model.h"

#include <QAbstractListModel>

namespace metro {

/// The start of the game and then each move. Row n is the position with n moves in force.
class MoveListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The seat that moved.
    static constexpr int seatRole = Qt::UserRole;

    explicit MoveListModel(const GameModel &game, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    void refresh();

private:
    const GameModel &m_game;
};

} // namespace metro
