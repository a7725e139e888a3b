#pragma once

#include "ui/dialogs/reference_dialog.h"

namespace metro {

/// What each mark on the board means, with a picture from the board's own painters.
class LegendDialog : public ReferenceDialog
{
    Q_OBJECT

public:
    LegendDialog(const Viewer &reader, QWidget *parent);

private:
    void addMarks();
    void addButtons();
};

} // namespace metro
