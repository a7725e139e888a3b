#include "ui/common/wait_dialog.h"

namespace metro {

WaitDialog::WaitDialog(const QString &text, QWidget *parent)
    : QProgressDialog(text, QString(), 0, 0, parent)
{
    setWindowTitle(QStringLiteral("Metro"));
    setAutoReset(false);
    setMinimumDuration(1000);
}

void WaitDialog::showProgress(int done, int total)
{
    setMaximum(total);
    setValue(done);
}

} // namespace metro
