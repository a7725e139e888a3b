#pragma once

#include <QDialog>

namespace metro {

/// The complete rules and variants, with pictures.
class RulesDialog : public QDialog
{
    Q_OBJECT

public:
    explicit RulesDialog(QWidget *parent);

private:
    static QString html();
};

} // namespace metro
