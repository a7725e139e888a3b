#pragma once

#include "core/model/public_table.h"
#include "ui/common/widgets.h"

namespace metro {

/// Takes the turn panel's place once the game is decided.
class ResultPanel : public Card
{
    Q_OBJECT

public:
    struct Actions {
        QAction *playAgain;
        QAction *sameDeal;
        QAction *review;
        QList<QAction *> printing;
    };

    ResultPanel(const PublicTable &table, const Actions &actions, QWidget *parent = nullptr);
};

} // namespace metro
