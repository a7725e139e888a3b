#include "ui/common/style.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace metro {

namespace {

/// Fusion, which follows a palette where native styles don't, with Metro's buttons.
class MetroStyle : public QProxyStyle
{
public:
    MetroStyle()
        : QProxyStyle(QStringLiteral("fusion"))
    {
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        const Theme &theme = Theme::of(option->palette);
        painter->save();
        if (element == PE_PanelButtonCommand && roleOf(widget) == ButtonRole::Primary) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(option->state.testFlag(State_Enabled) ? theme.accent : theme.window);
            painter->drawRoundedRect(option->rect, 8, 8);
        } else if (element == PE_PanelButtonCommand && roleOf(widget) == ButtonRole::Tab) {
            if (option->state.testFlag(State_On))
                painter->fillRect(option->rect.adjusted(8, option->rect.height() - 3, -8, 0),
                                  theme.accent);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        if (element == PE_IndicatorCheckBox) {
            painter->setPen(theme.mutedText);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        }
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        if (element != CE_PushButtonLabel || roleOf(widget) != ButtonRole::Primary) {
            QProxyStyle::drawControl(element, option, painter, widget);
            return;
        }
        QStyleOptionButton label = *static_cast<const QStyleOptionButton *>(option);
        if (label.state.testFlag(State_Enabled))
            label.palette.setColor(QPalette::ButtonText, Theme::of(option->palette).onAccent);
        QProxyStyle::drawControl(element, &label, painter, widget);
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

void keepStyled(const Preferences &preferences, QObject *owner)
{
    if (dynamic_cast<MetroStyle *>(QApplication::style()) == nullptr)
        QApplication::setStyle(new MetroStyle);
    const auto apply = [&preferences] {
        const settings::Look look = preferences.get(settings::theme);
        const Theme &chosen = look == settings::Look::Night ? Theme::dark() : Theme::light();
        QApplication::setPalette(look == settings::Look::System ? QPalette() : chosen.palette());
    };
    QObject::connect(&preferences, &Preferences::changed, owner, apply);
    apply();
}

} // namespace metro
