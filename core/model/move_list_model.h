#pragma once

#include "core/model/public_table.h"

#include <QAbstractListModel>

namespace metro {

/// Each turn from the latest back, and then the start of the game. A draw and its placement are one
/// row.
class MoveListModel final : public QAbstractListModel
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
    bool isUndone(const QModelIndex &index) const { return index.row() < current().row(); }
    /// Whether it came since the player to move last had a turn.
    bool isNews(const QModelIndex &index) const;
    /// The line that the row speaks of first, or noStation.
    Station lineAt(const QModelIndex &index) const;
    /// Follows the game, and tells views that every text may have changed.
    void refresh();
    /// Empty for the language of the window.
    void setLanguage(const QString &code);

private:
    void followPosition();
    QString beginning() const;

    const PublicTable &m_game;
    QList<int> m_cursors{0};
    int m_turnsInForce = 0;
    QString m_language;
};

} // namespace metro
