#pragma once

#include "core/model/table_plan.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace metro {

class RulesButton;

/// What the whole table settles before a game.
class TableChoices : public QWidget
{
    Q_OBJECT

public:
    TableChoices(TablePlan &plan, const Setup &last, bool hasOpenHands, QWidget *parent = nullptr);

    Rules rules() const;
    bool isShort() const;
    bool hasOpenHands() const;
    std::optional<std::uint64_t> dealNumber() const;
    bool isSeries() const;
    /// See Series::length.
    std::optional<int> seriesLength() const;

signals:
    /// A sentence on the choice that has just been made.
    void explained(const QString &text);

private:
    void connectControls();
    void chooseStarter(int index);
    QString lineUp() const;
    void refresh();

    TablePlan &m_plan;
    QComboBox *m_games;
    RulesButton *m_rules;
    QComboBox *m_starter;
    QComboBox *m_hands;
    QComboBox *m_teams;
    QLineEdit *m_deal;
    QCheckBox *m_short;
    QList<QLabel *> m_labels;
};

} // namespace metro
