#pragma once

#include "core/storage/record.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace metro {

/// Each person's results so far.
class RecordDialog : public QDialog
{
    Q_OBJECT

public:
    RecordDialog(Record record, QWidget *parent);

private:
    void refresh();
    void askToReset();

    Record m_record;
    QTreeWidget *m_table;
    QLabel *m_remarks;
    QPushButton *m_reset;
};

} // namespace metro
