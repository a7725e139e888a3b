#pragma once

#include <QWidget>

namespace metro {

/// Something that fills the window for a while, over the game. It knows nothing of the pages below.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(QWidget *parent = nullptr);

signals:
    /// Closes the page, which is then deleted. Also sent for Escape.
    void left();
    /// Opens @p page over this one, and hands it over.
    void pageWanted(metro::Page *page);
};

} // namespace metro
