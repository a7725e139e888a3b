#pragma once

#include "core/game/setup.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace metro {

/// A row for each seat: its name, and whether a person or the computer plays it.
class PlayersEditor : public QWidget
{
    Q_OBJECT

public:
    explicit PlayersEditor(const Players &players, QWidget *parent = nullptr);

    void setCount(int count);
    Players players() const;

private:
    struct Row {
        QLabel *emblem = nullptr;
        QLineEdit *name = nullptr;
        QComboBox *kind = nullptr;
    };

    Player playerAt(Seat seat) const;
    void retranslate();

    std::array<Row, maxPlayers> m_rows{};
    /// As they were given, for what the rows do not show.
    Players m_given;
    int m_count = 0;
};

} // namespace metro
