#include "ui/window/page_stack.h"

namespace metro {

PageStack::PageStack(ComputerSeats &computers, QWidget *parent)
    : QStackedWidget(parent)
    , m_computers(computers)
{
    connect(this, &PageStack::pageChanged, this, [this] {
        if (auto *page = qobject_cast<Page *>(currentWidget()))
            page->takeFocus();
        else
            currentWidget()->setFocus();
    });
}

void PageStack::open(Page *page)
{
    if (!returnHome())
        showGame();
    push(page);
}

void PageStack::openHome(Page *home)
{
    showGame();
    m_home = home;
    push(home);
}

bool PageStack::returnHome()
{
    // A page that was closed lives on until the event loop deletes it.
    if (indexOf(m_home) < 0)
        return false;
    popTo(indexOf(m_home) + 1);
    return true;
}

void PageStack::push(Page *page)
{
    m_computers.holdFor(*page);
    connect(page, &Page::left, this, [this, below = count()] { popTo(below); });
    connect(page, &Page::pageWanted, this, &PageStack::push);
    setCurrentIndex(addWidget(page));
    emit pageAdded(page);
    emit pageChanged();
}

void PageStack::popTo(int pageCount)
{
    while (count() > pageCount) {
        QWidget *page = widget(count() - 1);
        removeWidget(page);
        page->disconnect(this);
        page->deleteLater();
    }
    emit pageChanged();
}

} // namespace metro

#include "moc_page_stack.cpp"
