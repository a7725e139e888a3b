#include "ui/common/language_and_look.h"

#include <QEvent>

namespace metro {

namespace {

class LookWatcher : public QObject
{
public:
    LookWatcher(QWidget *widget, std::function<void()> refresh)
        : QObject(widget)
        , m_refresh(std::move(refresh))
    {
        m_refresh();
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange
            || event->type() == QEvent::FontChange)
            m_refresh();
        return false;
    }

private:
    std::function<void()> m_refresh;
};

} // namespace

void followLanguageAndLook(QWidget *widget, std::function<void()> refresh)
{
    new LookWatcher(widget, std::move(refresh));
}

} // namespace metro
