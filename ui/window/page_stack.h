#pragma once

#include "core/model/computer_seats.h"
#include "ui/common/page.h"

#include <QStackedWidget>

namespace metro {

/// The game is the first widget added. Pages lie on top of it, and each holds the computers.
class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    explicit PageStack(ComputerSeats &computers, QWidget *parent = nullptr);

    bool showsGame() const { return count() == 1; }
    /// Shows @p page in place of any others but the home screen, and owns it.
    void open(Page *page);
    /// Shows @p home directly over the game, and owns it.
    void openHome(Page *home);
    /// Closes what lies over the home screen. Returns false if that is not open.
    bool returnHome();
    /// Shows @p page over the others, and owns it.
    void push(Page *page);
    void showGame() { popTo(1); }

signals:
    void pageAdded(metro::Page *page);
    void pageChanged();

private:
    void popTo(int pageCount);

    ComputerSeats &m_computers;
    QPointer<Page> m_home;
};

} // namespace metro
