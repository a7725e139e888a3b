#include "core/model/move_list_model.h"

#include "core/text/narrator.h"

#include <QFont>

namespace metro {

MoveListModel::MoveListModel(const PublicTable &game, QObject *parent)
    : QAbstractListModel(parent)
    , m_game(game)
{
    connect(&game, &PublicTable::positionChanged, this, &MoveListModel::refresh);
    connect(&game, &PublicTable::playersChanged, this, &MoveListModel::refresh);
    refresh();
}

void MoveListModel::refresh()
{
    QList<int> cursors{0};
    for (int move = 0; move < m_game.moveCount(); ++move) {
        if (!m_game.moveAt(move).isDraw || move + 1 == m_game.moveCount())
            cursors << move + 1;
    }
    const auto count = static_cast<int>(cursors.size());
    const int before = rowCount();
    if (count < before)
        beginRemoveRows({}, count, before - 1);
    else if (count > before)
        beginInsertRows({}, before, count - 1);
    m_cursors = cursors;
    if (count < before)
        endRemoveRows();
    else if (count > before)
        endInsertRows();
    const QModelIndex last = index(count - 1);
    emit dataChanged(index(0), last);
}

QModelIndex MoveListModel::current() const
{
    return index(
        static_cast<int>(std::ranges::lower_bound(m_cursors, m_game.cursor()) - m_cursors.begin()));
}

int MoveListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_cursors.size());
}

QVariant MoveListModel::data(const QModelIndex &index, int role) const
{
    const int move = cursorAt(index) - 1;
    if (!index.isValid() || move >= m_game.moveCount())
        return {};
    if (move < 0)
        return role == Qt::DisplayRole ? tr("Start of the game") : QVariant();
    const Position &before = m_game.positionBefore(move);
    if (role == Qt::DisplayRole)
        return QStringLiteral("%1. %2").arg(
            QString::number(index.row()),
            Narrator(m_game.players()).shortMove(before, m_game.moveAt(move)));
    if (role == colourRole)
        return static_cast<int>(before.seating().colourOf(before.turn()));
    if (role == Qt::FontRole && move >= m_game.cursor()) {
        QFont undone;
        undone.setItalic(true);
        return undone;
    }
    return {};
}

} // namespace metro
