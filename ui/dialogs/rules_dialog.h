#pragma once

#include "core/model/public_table.h"
#include <QDialog>

namespace metro {

/// The rules that are in force at a table, with pictures, and then the variants.
class RulesDialog : public QDialog
{
    Q_OBJECT

public:
    RulesDialog(const PublicTable &table, QWidget *parent);

private:
    static QString html(const Rules &rules, int pictureWidth);
    static QString turnSection(const Rules &rules, int pictureWidth);
    static QString shortLineRule(ShortLines shortLines);
};

} // namespace metro
