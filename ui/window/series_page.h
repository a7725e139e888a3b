#pragma once

#include "ui/common/buttons.h"
#include "ui/common/labels.h"
#include "ui/common/wall_page.h"
#include "ui/window/window_parts.h"

namespace metro {

/// The standings between the games of a series, and at its end.
class SeriesPage : public WallPage
{
    Q_OBJECT

public:
    SeriesPage(const WindowParts &parts, Series series);

protected:
    void showEvent(QShowEvent *event) override;

private:
    class TableView;

    void reread();
    void playOn();
    void stop();
    void refresh();

    const WindowParts &m_parts;
    Series m_series;
    TableView *m_table;
    QLabel *m_title = titleLabel();
    QLabel *m_progress;
    QLabel *m_highlights;
    QPushButton *m_next = primaryButton("nextGame");
    QPushButton *m_print = panelButton("printSeries");
    QPushButton *m_export = panelButton("exportSeries");
    QPushButton *m_stop = panelButton("stopSeries");
    QPushButton *m_leave = panelButton("leave");
};

} // namespace metro
