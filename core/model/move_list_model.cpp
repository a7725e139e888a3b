#include "core/model/move_list_model.h"

#include "core/model/narrator.h"

#include <QFont>

namespace metro {

MoveListModel::MoveListModel(const GameModel &game, QObject *parent)
    : QAbstractListModel(parent)
    , m_game(game)
{
    connect(&game, &GameModel::positionChanged, this, &MoveListModel::refresh);
    connect(&game, &GameModel::playersChanged, this, &MoveListModel::refresh);
}

void MoveListModel::refresh()
{
    beginResetModel();
    endResetModel();
}

int MoveListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_game.moveCount() + 1;
}

QVariant MoveListModel::data(const QModelIndex &index, int role) const
{
    const int move = index.row() - 1;
    if (!index.isValid() || move >= m_game.moveCount())
        return {};
    if (move < 0)
        return role == Qt::DisplayRole ? tr("Start of the game") : QVariant();

    if (role == Qt::DisplayRole) {
        const QString text =
            Narrator(m_game.players()).shortMove(m_game.positionBefore(move), m_game.moveAt(move));
        return QStringLiteral("%1. %2").arg(QString::number(index.row()), text);
    }
    if (role == seatRole)
        return m_game.positionBefore(move).turn();
    if (role == Qt::FontRole && move >= m_game.cursor()) {
        QFont undone;
        undone.setItalic(true);
        return undone;
    }
    return {};
}

} // namespace metro
