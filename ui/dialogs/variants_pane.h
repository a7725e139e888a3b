#pragma once

#include "ui/dialogs/pane.h"

class QCheckBox;
class QLineEdit;

namespace metro {

/// The single options of the rules, and the deal.
class VariantsPane : public Pane
{
    Q_OBJECT

public:
    VariantsPane(const TablePlan &plan, const Rules &rules);

    Rules rules() const;
    void setRules(const Rules &rules);
    std::optional<std::uint64_t> dealNumber() const;
    QStringList summary() const override;

private:
    QCheckBox *m_rotation;
    QComboBox *m_handSize;
    QComboBox *m_shortLines;
    QLineEdit *m_deal;
};

} // namespace metro
