#pragma once

#include "ui/dialogs/variants_pane.h"

namespace metro {

/// What every table settles: who starts, whether hands are secret, and whose rules hold.
class GamePane : public Pane
{
    Q_OBJECT

public:
    GamePane(TablePlan &plan, VariantsPane &variants, bool openHands);

    bool hasOpenHands() const;

private:
    void drawLots();
    void showStations(QWidget &button);
    void refreshStarter(const Field &field);
    void refreshPreset(const Field &field);

    TablePlan &m_plan;
    VariantsPane &m_variants;
    QComboBox *m_starter;
    QComboBox *m_hands;
    QComboBox *m_preset;
    /// Whom the lot fell on, for as long as they start.
    Seat m_drawn = nobody;
};

} // namespace metro
