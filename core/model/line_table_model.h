#pragma once

#include "core/model/public_table.h"

#include <QAbstractTableModel>

namespace metro {

/// Every owned line with its length and points, grouped by owner.
class LineTableModel final : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { Owner, Number, Passages, Points, ColumnCount };
    /// The owner's Colour, in the first column.
    static constexpr int colourRole = Qt::UserRole;

    explicit LineTableModel(const PublicTable &game, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    Station stationOf(const QModelIndex &index) const { return m_stations.value(index.row()); }
    void refresh();

private:
    const PublicTable &m_game;
    QList<Station> m_stations;
};

} // namespace metro
