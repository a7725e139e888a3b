#pragma once

#include "core/model/public_table.h"
#include "ui/dialogs/reference_dialog.h"
#include "ui/dialogs/rule_pictures.h"

namespace metro {

/// The rules that are in force at a table, with pictures, and then the variants.
class RulesDialog : public ReferenceDialog
{
    Q_OBJECT

public:
    RulesDialog(const PublicTable &table, const Viewer &reader, QWidget *parent);

private:
    void addSection(const QString &title, const QStringList &paragraphs);
    Entry figure(RulePicture picture, const Rules &rules, const QString &caption) const;
    void addRules(const Rules &rules);
    void addTurn(const Rules &rules);
    static QString shortLineRule(ShortLines shortLines);
};

} // namespace metro
