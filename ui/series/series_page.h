#pragma once

#include "core/model/library.h"
#include "core/progress/series.h"
#include "ui/common/buttons.h"
#include "ui/common/labels.h"
#include "ui/common/wall_page.h"

namespace metro {

/// The standings between the games of a series, and its finale.
class SeriesPage : public WallPage
{
    Q_OBJECT

public:
    SeriesPage(Library &library, Series series);

    const Series &series() const { return m_series; }

signals:
    void gameWanted(const metro::Game &next);
    /// For the next game.
    void otherTableWanted();
    void reviewWanted(const metro::Game &game);
    void newGameWanted();
    void printWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    class TableView;

    void follow(const std::optional<Series> &stored);
    void fillReviewMenu();
    void playOn();
    void stop();
    void refresh();

    Library &m_library;
    Series m_series;
    TableView *m_table;
    class Finale *m_finale;
    QLabel *m_title = titleLabel();
    QLabel *m_progress;
    QLabel *m_highlights;
    QPushButton *m_next = primaryButton("nextGame");
    QPushButton *m_change = panelButton("changeTable");
    QPushButton *m_review = panelButton("reviewSeries");
    QPushButton *m_print = panelButton("printSeries");
    QPushButton *m_stop = panelButton("stopSeries");
    QPushButton *m_leave = panelButton("leave");
};

} // namespace metro
