#pragma once

#include <QDialog>

namespace metro {

/// What each mark on the board means, with a picture from the board's own painters.
class LegendDialog : public QDialog
{
    Q_OBJECT

public:
    explicit LegendDialog(QWidget *parent);
};

} // namespace metro
