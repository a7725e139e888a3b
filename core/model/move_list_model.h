#pragma once

#include "core/model/public_table.h"

#include <QAbstractListModel>

namespace metro {

/// The start of the game and then each turn. A draw and its placement are one row.
class MoveListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The Colour of the player who moved.
    static constexpr int colourRole = Qt::UserRole;

    explicit MoveListModel(const PublicTable &game, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    /// The number of moves in force at the end of a row's turn.
    int cursorAt(const QModelIndex &index) const { return m_cursors.value(index.row()); }
    /// The row of the last move in force.
    QModelIndex current() const;

    /// Follows the game, and tells views that every text may have changed.
    void refresh();

private:
    const PublicTable &m_game;
    QList<int> m_cursors{0};
};

} // namespace metro
