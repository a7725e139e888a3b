#include "core/model/move_list_model.h"

#include "core/text/job_text.h"
#include "core/text/languages.h"
#include "core/text/table_text.h"

namespace metro {

MoveListModel::MoveListModel(const PublicTable &game, QObject *parent)
    : QAbstractListModel(parent)
    , m_game(game)
{
    connect(&game, &PublicTable::loaded, this, &MoveListModel::refresh);
    connect(&game, &PublicTable::positionChanged, this, &MoveListModel::followPosition);
    connect(&game, &PublicTable::playersChanged, this, &MoveListModel::refresh);
    refresh();
}

void MoveListModel::refresh()
{
    followPosition();
    const QModelIndex last = index(rowCount() - 1);
    emit dataChanged(index(0), last);
}

void MoveListModel::setLanguage(const QString &code)
{
    if (std::exchange(m_language, code) != code)
        refresh();
}

void MoveListModel::followPosition()
{
    QList<int> cursors{0};
    for (int move = 0; move < m_game.moveCount(); ++move) {
        if (!m_game.moveAt(move).isDraw || move + 1 == m_game.moveCount())
            cursors.prepend(move + 1);
    }

    // The rows of the earliest turns stay, so that a view keeps its place.
    const auto kept = static_cast<int>(
        std::mismatch(cursors.crbegin(), cursors.crend(), m_cursors.crbegin(), m_cursors.crend())
            .first
        - cursors.crbegin());
    if (const int gone = rowCount() - kept; gone > 0) {
        beginRemoveRows({}, 0, gone - 1);
        m_cursors.remove(0, gone);
        endRemoveRows();
    }
    if (const int added = static_cast<int>(cursors.size()) - kept; added > 0) {
        beginInsertRows({}, 0, added - 1);
        m_cursors = cursors;
        endInsertRows();
    }
    // Only the rows round the old and the new position look different now. A view would repaint
    // all its rows for a range.
    const int before = std::exchange(m_turnsInForce, rowCount() - 1 - current().row());
    const int latest = std::max(rowCount() - 1 - std::max(before, m_turnsInForce), 0);
    const int earliest =
        rowCount() - 1
        - std::max(
            std::min(before, m_turnsInForce) - std::max(m_game.turnsPerRound(), minPlayers) + 2, 0);
    for (int row = latest; row <= std::max(latest, earliest); ++row)
        emit dataChanged(index(row), index(row), {Qt::ForegroundRole});
}

QModelIndex MoveListModel::current() const
{
    const auto earlier = std::ranges::upper_bound(m_cursors, m_game.cursor(), std::greater());
    return index(static_cast<int>(earlier - m_cursors.begin()) - 1);
}

bool MoveListModel::isNews(const QModelIndex &index) const
{
    return !isUndone(index)
           && index.row() < current().row() + std::max(m_game.turnsPerRound(), minPlayers) - 1;
}

Station MoveListModel::lineAt(const QModelIndex &index) const
{
    const int move = cursorAt(index) - 1;
    if (move < 0 || move >= m_game.cursor() || m_game.moveAt(move).isDraw || m_game.job())
        return noStation;
    const std::vector<LineChange> changes =
        TableText::mainChanges(m_game.positionBefore(move), m_game.moveAt(move));
    return changes.empty() ? noStation : changes.front().station;
}

int MoveListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_cursors.size());
}

QString MoveListModel::beginning() const
{
    const auto dealt = placementsIn(m_game.opening());
    return dealt > 0 ? tr("The game begins with %n tile(s) on the board.", nullptr, dealt)
                     : tr("The game begins.");
}

QVariant MoveListModel::data(const QModelIndex &index, int role) const
{
    const int move = cursorAt(index) - 1;
    if (!index.isValid() || move >= m_game.moveCount())
        return {};
    const InLanguage theirs(m_language);
    if (move < 0)
        return role == Qt::DisplayRole ? beginning() : QVariant();

    const Position &before = m_game.positionBefore(move);
    if (role == Qt::DisplayRole)
        return m_game.job() ? JobText(*m_game.job())
                                  .turn(m_game.playersAt(before), before, m_game.moveAt(move))
                            : TableText(m_game.players()).turn(before, m_game.moveAt(move));
    if (role == colourRole && !m_game.job())
        return static_cast<int>(before.seating().colourOf(before.turn()));
    return {};
}

} // namespace metro

#include "moc_move_list_model.cpp"
