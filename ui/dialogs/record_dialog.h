#pragma once

#include "core/model/background_task.h"
#include "core/progress/career.h"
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

    bool isLoading() const { return m_loading.isRunning(); }

private:
    struct Contents {
        std::vector<Career> careers;
        QStringList reports;
    };

    void reload();
    void refresh();
    void askToReset();

    Record m_record;
    Contents m_contents;
    BackgroundTask<Contents> m_loading;
    QTreeWidget *m_table;
    QLabel *m_remarks;
    QPushButton *m_reset;
};

} // namespace metro
