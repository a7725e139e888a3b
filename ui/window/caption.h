#pragma once

#include "core/model/session.h"
#include "ui/common/fitted_label.h"
#include "ui/panels/table_widget.h"

class QMenuBar;

namespace metro {

/// Says what game is on the table, under which rules, and whether it counts. It stands between the
/// menus and the tools where it fits, and else over the cards.
class Caption : public QObject
{
public:
    /// It belongs to @p table, and shows while that does.
    Caption(Session &session, QMenuBar &bar, TableWidget &table);
    ~Caption() override;
    Q_DISABLE_COPY_MOVE(Caption)

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();

    Session &m_session;
    QMenuBar &m_bar;
    TableWidget &m_table;
    FittedLabel *m_inBar;
    FittedLabel *m_overCards;
};

} // namespace metro
