#include "core/model/line_table_model.h"

#include "core/text/narrator.h"

namespace metro {

LineTableModel::LineTableModel(const PublicTable &game, QObject *parent)
    : QAbstractTableModel(parent)
    , m_game(game)
{
    connect(&game, &PublicTable::positionChanged, this, &LineTableModel::refresh);
    connect(&game, &PublicTable::playersChanged, this, &LineTableModel::refresh);
    refresh();
}

void LineTableModel::refresh()
{
    QList<Station> stations;
    const int players = m_game.position().playerCount();
    for (Seat seat = 0; seat < players; ++seat) {
        for (const Station station : stationsOf(seat, players))
            stations << station;
    }
    // A reset would lose the reader's place in the table at every move.
    if (stations == m_stations) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
    } else {
        beginResetModel();
        m_stations = stations;
        endResetModel();
    }
}

int LineTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_stations.size());
}

int LineTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LineTableModel::data(const QModelIndex &index, int role) const
{
    const Station station = stationOf(index);
    const Seat owner = m_game.position().owner(station);
    if (owner == nobody)
        return {};
    if (role == colourRole && index.column() == Owner)
        return static_cast<int>(m_game.position().seating().colourOf(owner));
    if (role == Qt::TextAlignmentRole && index.column() > Number)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole)
        return {};

    const Line line = m_game.position().board().line(station);
    switch (index.column()) {
    case Owner: return Narrator(m_game.players()).name(owner);
    case Number: return QStringLiteral("%1 %2").arg(station).arg(Narrator::stationName(station));
    case Passages:
        return QString::number(line.length)
               + (line.end == LineEnd::AtCentre ? QStringLiteral(" × 2") : QString());
    default: return line.isFinished() ? QString::number(line.points()) : tr("running");
    }
}

QVariant LineTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Player"), tr("Line"), tr("Passages"), tr("Points")}.value(section);
}

} // namespace metro

#include "moc_line_table_model.cpp"
