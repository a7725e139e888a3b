#include "core/model/move_list_model.h"

#include "core/text/narrator.h"

#include <QFont>

namespace metro {

MoveListModel::MoveListModel(const PublicTable &game, QObject *parent)
    : QAbstractListModel(parent)
    , m_game(game)
    , m_moveCount(game.moveCount())
{
    connect(&game, &PublicTable::positionChanged, this, &MoveListModel::refresh);
    connect(&game, &PublicTable::playersChanged, this, &MoveListModel::refresh);
}

void MoveListModel::refresh()
{
    const int count = m_game.moveCount();
    if (count < m_moveCount) {
        beginRemoveRows({}, count + 1, m_moveCount);
        m_moveCount = count;
        endRemoveRows();
    } else if (count > m_moveCount) {
        beginInsertRows({}, m_moveCount + 1, count);
        m_moveCount = count;
        endInsertRows();
    }
    emit dataChanged(index(0), index(count));
}

int MoveListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_moveCount + 1;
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
    if (role == colourRole)
        return static_cast<int>(
            m_game.position().seating().colourOf(m_game.positionBefore(move).turn()));
    if (role == Qt::FontRole && move >= m_game.cursor()) {
        QFont undone;
        undone.setItalic(true);
        return undone;
    }
    return {};
}

} // namespace metro
