#include "ui/window/appearance.h"

#include "ui/board/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace metro {

namespace {

/// Fusion, which follows a palette where native styles don't, without its black marks on dark.
class ThemedStyle : public QProxyStyle
{
public:
    ThemedStyle()
        : QProxyStyle(QStringLiteral("fusion"))
    {
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox) {
            painter->save();
            painter->setPen(Theme::of(option->palette).mutedText);
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

void applyTheme(Preferences::Theme theme)
{
    static const QString desktopStyle = QApplication::style()->name();
    const bool followsDesktop = theme == Preferences::Theme::System;
    const bool isThemed = dynamic_cast<ThemedStyle *>(QApplication::style()) != nullptr;
    if (followsDesktop && isThemed)
        QApplication::setStyle(desktopStyle);
    else if (!followsDesktop && !isThemed)
        QApplication::setStyle(new ThemedStyle);
    const Theme &chosen = theme == Preferences::Theme::Dark ? Theme::dark() : Theme::light();
    QApplication::setPalette(followsDesktop ? QPalette() : chosen.palette());
}

} // namespace metro
