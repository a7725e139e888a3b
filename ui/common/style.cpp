#include "ui/common/style.h"

#include "ui/common/focus_ring.h"
#include "ui/common/fonts.h"
#include "ui/common/metro_style.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

#include <cmath>

namespace metro {

namespace {

QFont &fontAtNormalSize()
{
    static QFont font;
    return font;
}

class Stylist : public QObject
{
public:
    Stylist(const Preferences &preferences, QWidget *window)
        : QObject(window)
        , m_preferences(preferences)
        , m_window(*window)
    {
        // Once the application has Metro's look, the desktop's can no longer be asked for.
        static const QFont desktopFont = QApplication::font();
        static const bool isDesktopDark =
            QApplication::palette().window().color().lightness() < 128;
        m_desktopFont = desktopFont;
        m_isDesktopDark = isDesktopDark;
        if (dynamic_cast<MetroStyle *>(QApplication::style()) == nullptr)
            QApplication::setStyle(new MetroStyle);
        connect(&preferences, &Preferences::changed, this, &Stylist::apply);
        window->installEventFilter(this);
        apply();
    }

    bool eventFilter(QObject * /*window*/, QEvent *event) override
    {
        if (event->type() == QEvent::Resize)
            applyFont();
        return false;
    }

private:
    const Theme &chosenTheme() const
    {
        switch (m_preferences.get(settings::theme)) {
        case settings::Look::Day: return Theme::day();
        case settings::Look::Night: return Theme::night();
        case settings::Look::HighContrast: return Theme::highContrast();
        case settings::Look::System: break;
        }
        return m_isDesktopDark ? Theme::night() : Theme::day();
    }

    void apply()
    {
        chosenTheme().use();
        QToolTip::setPalette(chosenTheme().palette());
        applyFont();
    }

    void applyFont()
    {
        // This is the size of an ordinary laptop's window, 66 by 42 lines of text. In a larger
        // window the text grows in steps of an eighth.
        const QSizeF ordinary =
            QSizeF(66, 42) * QFontInfo(textFont(m_desktopFont, 1)).pixelSize() * 1.25;
        const qreal room =
            std::min(m_window.width() / ordinary.width(), m_window.height() / ordinary.height());
        const qreal growth = std::max(1.0, std::floor(8 * room) / 8);
        const qreal scale = m_preferences.get(settings::textSize) * growth;
        fontAtNormalSize() = textFont(m_desktopFont, growth);
        if (const QFont font = textFont(m_desktopFont, scale); font != QApplication::font())
            QApplication::setFont(font);
    }

    const Preferences &m_preferences;
    QWidget &m_window;
    QFont m_desktopFont;
    bool m_isDesktopDark = false;
};

} // namespace

void keepStyled(const Preferences &preferences, QWidget *window)
{
    new Stylist(preferences, window);
    showKeyboardFocus();
}

QFont ordinaryFont()
{
    return fontAtNormalSize();
}

} // namespace metro
