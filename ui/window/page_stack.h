#pragma once

#include "ui/panels/result_panel.h"

#include <QStackedWidget>

namespace metro {

class Session;
class StudyPage;

/// The game is the bottom page. The tutorial, a review and its puzzles are stacked on top of it,
/// and the computers wait until it is uncovered.
class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    PageStack(Session &session, const ResultPanel::Actions &actions, QWidget *parent = nullptr);

    bool showsGame() const { return count() == 1; }
    void startTutorial();
    void startReview();

signals:
    void pageChanged();

private:
    void push(StudyPage *page);
    void popTo(int pageCount);

    Session &m_session;
};

} // namespace metro
