#include "ui/window/page_stack.h"

#include "ui/study/retry_page.h"
#include "ui/study/review_page.h"
#include "ui/study/tutorial_page.h"
#include "ui/window/game_page.h"

namespace metro {

PageStack::PageStack(Session &session, const ResultPanel::Actions &actions, QWidget *parent)
    : QStackedWidget(parent)
    , m_session(session)
{
    addWidget(new GamePage(session, actions));
    connect(&session.model(), &GameModel::loaded, this, [this] { popTo(1); });
    connect(this, &PageStack::pageChanged, this, [this] {
        currentWidget()->setFocus();
        m_session.computers().setSuspended(!showsGame());
    });
}

void PageStack::startTutorial()
{
    popTo(1);
    push(new TutorialPage(m_session.preferences()));
}

void PageStack::startReview()
{
    auto *review = new ReviewPage(m_session.model().saved(), m_session.preferences());
    connect(review, &ReviewPage::retryWanted, this,
            [this](const SavedGame &game, const std::vector<Verdict> &mistakes) {
                push(new RetryPage(game, mistakes, m_session.preferences()));
            });
    push(review);
}

void PageStack::push(StudyPage *page)
{
    connect(page, &StudyPage::left, this, [this, below = count()] { popTo(below); });
    setCurrentIndex(addWidget(page));
    emit pageChanged();
}

void PageStack::popTo(int pageCount)
{
    while (count() > pageCount) {
        QWidget *page = widget(count() - 1);
        removeWidget(page);
        page->deleteLater();
    }
    emit pageChanged();
}

} // namespace metro
