#pragma once

#include "core/model/public_table.h"

#include <QWidget>

namespace metro {

/// The strip over the players' rows with each team's colours and total. It hides without teams.
class TeamBar : public QWidget
{
    Q_OBJECT

public:
    explicit TeamBar(const PublicTable &table, QWidget *parent = nullptr);

    void refresh();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int teamCount() const;
    void paintTeam(QPainter &painter, const QRectF &plate, Team team) const;

    const PublicTable &m_table;
};

} // namespace metro
