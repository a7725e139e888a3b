#pragma once

#include <QProgressDialog>

namespace metro {

/// Says what the window is waiting for, once that has taken a second. It cannot be cancelled.
class WaitDialog : public QProgressDialog
{
public:
    explicit WaitDialog(const QString &text, QWidget *parent = nullptr);

    void showProgress(int done, int total);
};

} // namespace metro
