#pragma once

#include <QPointer>
#include <QWidget>

class QShortcut;

namespace metro {

/// Something that fills the window for a while, over the game. It knows nothing of the pages below.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(QWidget *parent = nullptr);

    void takeFocus();
    /// For a page that has nothing under it to go back to.
    void ignoreEscape();

signals:
    /// Closes the page, which is then deleted. Also sent for Escape.
    void left();
    /// Opens @p page over this one, and hands it over.
    void pageWanted(metro::Page *page);

protected:
    /// Where takeFocus() puts it. A focus proxy would make Tab skip all that comes before it.
    void setFirstFocus(QWidget *widget) { m_firstFocus = widget; }

private:
    QShortcut *m_escape;
    QPointer<QWidget> m_firstFocus = this;
};

} // namespace metro
