#pragma once

#include "ui/dialogs/players_editor.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QGroupBox;
class QSpinBox;

namespace metro {

class NewGameDialog : public QDialog
{
    Q_OBJECT

public:
    NewGameDialog(const Setup &setup, QWidget *parent);

    Setup setup() const;
    std::optional<std::uint64_t> dealNumber() const;

private:
    QGroupBox *createPlayersBox();
    QGroupBox *createVariantsBox(const Rules &rules);
    void showStations();

    QSpinBox *m_count;
    PlayersEditor *m_players;
    QCheckBox *m_rotation;
    QComboBox *m_handSize;
    QComboBox *m_shortLines;
    QLineEdit *m_deal;
    QLabel *m_stations;
};

} // namespace metro
