#pragma once

#include "core/rules/rules.h"

#include <QPushButton>

namespace metro {

/// The rules and their variants as one choice: a button that names them, with a menu.
class RulesButton : public QPushButton
{
    Q_OBJECT

public:
    explicit RulesButton(const Rules &rules, QWidget *parent = nullptr);

    const Rules &rules() const { return m_rules; }

signals:
    void changed();

private:
    /// An entry that is ticked while @p holds, and changes one part of the rules.
    void offer(const QString &name, const std::function<QString()> &text,
               const std::function<bool()> &holds, const std::function<void()> &choose,
               QActionGroup *group);
    static QString meaningOf(ShortLines shortLines);
    void refresh();

    Rules m_rules;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace metro
