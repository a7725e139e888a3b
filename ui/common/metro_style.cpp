#include "ui/common/metro_style.h"

#include "ui/common/buttons.h"
#include "ui/common/style.h"
#include "ui/common/theme.h"
#include "ui/common/touch.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QFocusFrame>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QStyleOption>
#include <QToolBar>

namespace metro {

namespace {

/// A dialog's default button is its primary one.
ButtonRole roleToDraw(const QWidget *widget)
{
    const auto *button = qobject_cast<const QPushButton *>(widget);
    return button && button->isDefault() && qobject_cast<QDialog *>(button->window())
               ? ButtonRole::Primary
               : roleOf(widget);
}

void paintButton(QPainter &painter, const QStyleOption &option, ButtonRole role)
{
    const Theme &theme = Theme::current();
    const qreal unit = option.fontMetrics.height() / 18.0;
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const bool isTouched =
        isEnabled && option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const auto outline = [&](qreal inset, const QPen &pen, const QBrush &brush) {
        const qreal by = inset * unit;
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(by, by, -by, -by), 8 * unit - by,
                                8 * unit - by);
    };
    const bool isEnamel = role == ButtonRole::Primary && isEnabled;
    if (isEnamel) {
        outline(0, Qt::NoPen, isTouched ? theme.accent.lighter(118) : theme.accent);
        outline(3, QPen(withAlpha(theme.onAccent, 0.7F), unit), Qt::NoBrush);
    } else if (role == ButtonRole::Tab) {
        outline(1, Qt::NoPen, isTouched ? theme.activeRow : Qt::transparent);
        if (isOn)
            painter.fillRect(
                QRectF(option.rect)
                    .adjusted(9 * unit, option.rect.height() - 4 * unit, -9 * unit, -unit),
                theme.heading);
    } else {
        outline(0.8, QPen(blend(theme.heading, theme.card, isEnabled ? 0.7F : 0.25F), 1.2 * unit),
                isTouched || isOn ? theme.activeRow : theme.field);
    }
    if (option.state.testFlag(QStyle::State_HasFocus))
        outline(isEnamel ? 3 : 1.5, QPen(isEnamel ? theme.onAccent : theme.accent, 2.5 * unit),
                Qt::NoBrush);
}

constexpr int ringWidth = 5;

/// In two tones, so that it shows on the cards, on the blue button and on the dark ground alike.
void paintFocusRing(QPainter &painter, const QRect &rect)
{
    const Theme &theme = Theme::current();
    painter.fillRect(rect, theme.isDark ? theme.text : theme.accent);
    painter.fillRect(rect.adjusted(3, 3, -3, -3), theme.isDark ? theme.ground : QColor(0xffd84a));
}

void paintDialogLining(QPainter &painter, const QStyleOption &option)
{
    const Theme &theme = Theme::current();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.frame, 8));
    painter.drawRect(option.rect);
    painter.setPen(QPen(theme.brass, 1));
    painter.drawRect(QRectF(option.rect).adjusted(5.5, 5.5, -5.5, -5.5));
}

} // namespace

MetroStyle::MetroStyle()
    : QProxyStyle(QStringLiteral("fusion"))
{
}

void MetroStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QDialog *>(widget))
        widget->setAttribute(Qt::WA_StyledBackground);
    if (auto *area = qobject_cast<QAbstractScrollArea *>(widget);
        area != nullptr && !area->inherits("QGraphicsView") && !area->inherits("QHeaderView"))
        scrollByFinger(*area);
    if (qobject_cast<QScrollBar *>(widget))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
}

void MetroStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                               QPainter *painter, const QWidget *widget) const
{
    const Theme &theme = Theme::current();
    const bool isButton = qobject_cast<const QPushButton *>(widget) != nullptr;
    painter->save();
    if (element == PE_PanelButtonCommand && isButton) {
        painter->setRenderHint(QPainter::Antialiasing);
        paintButton(*painter, *option, roleToDraw(widget));
    } else if (element == PE_Widget && qobject_cast<const QDialog *>(widget)) {
        paintDialogLining(*painter, *option);
    } else if (element != PE_FrameFocusRect || !isButton) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    // Fusion's own outline is too faint, and vanishes at night.
    if (element == PE_IndicatorCheckBox) {
        painter->setPen(theme.mutedText);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    }
    painter->restore();
}

void MetroStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                             const QWidget *widget) const
{
    if (element == CE_FocusFrame) {
        paintFocusRing(*painter, option->rect);
    } else if (element == CE_ToolBar || element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, option->palette.window());
    } else if (element == CE_PushButtonLabel && roleToDraw(widget) == ButtonRole::Primary
               && option->state.testFlag(State_Enabled)) {
        QStyleOptionButton label = *static_cast<const QStyleOptionButton *>(option);
        label.palette.setColor(QPalette::ButtonText, Theme::current().onAccent);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void MetroStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                    QPainter *painter, const QWidget *widget) const
{
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    // A handle on a rail, with no box round it.
    const Theme &theme = Theme::current();
    const qreal thickness = std::min(option->rect.width(), option->rect.height());
    const auto paintBar = [&](SubControl part, qreal inset, const QColor &colour) {
        const QRectF bar = QRectF(subControlRect(control, option, part, widget))
                               .adjusted(inset, inset, -inset, -inset);
        painter->setBrush(colour);
        painter->drawRoundedRect(bar, thickness / 2 - inset, thickness / 2 - inset);
    };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    paintBar(SC_ScrollBarGroove, 0.42 * thickness, theme.brass);
    paintBar(SC_ScrollBarSlider, 0.2 * thickness, theme.rail);
    painter->restore();
}

QSize MetroStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                   const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const QSize finger(fingertipSize, fingertipSize);
    // The menus and the tools stand in one row, whose height the text size must not change.
    const auto barHeight = [] {
        return std::max(fingertipSize, QFontMetrics(ordinaryFont()).height() * 7 / 4);
    };
    switch (type) {
    case CT_MenuBarItem:
        return {std::max(usual.width(), size.width() + option->fontMetrics.height() * 2 / 3),
                barHeight()};
    case CT_ToolButton:
        if (widget != nullptr && qobject_cast<QToolBar *>(widget->parent()))
            return {std::max(usual.width(), barHeight()), barHeight()};
        return usual.expandedTo(finger);
    case CT_PushButton: {
        const int line = option->fontMetrics.height();
        const int padding = roleOf(widget) == ButtonRole::Tab ? line * 5 / 8 : line * 7 / 8;
        return QSize(size.width() + line * 5 / 4, std::max(size.height(), line) + padding)
            .expandedTo(finger);
    }
    case CT_MenuItem:
        return static_cast<const QStyleOptionMenuItem *>(option)->menuItemType
                       == QStyleOptionMenuItem::Separator
                   ? usual
                   : usual.expandedTo(finger);
    case CT_CheckBox:
    case CT_RadioButton:
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ItemViewItem: return usual.expandedTo(finger);
    default: return usual;
    }
}

int MetroStyle::pixelMetric(PixelMetric metric, const QStyleOption *option,
                            const QWidget *widget) const
{
    const int line = QFontMetrics(QApplication::font()).height();
    switch (metric) {
    case PM_ButtonIconSize:
    case PM_ToolBarIconSize:
    case PM_SmallIconSize: return line;
    case PM_FocusFrameHMargin:
    case PM_FocusFrameVMargin:
        // Qt also spaces the cells of a list by these.
        return qobject_cast<const QFocusFrame *>(widget)
                   ? 1
                   : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_ToolBarFrameWidth:
    case PM_ToolBarItemMargin: return 0;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return line * 7 / 8;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin: return widget && widget->isWindow() ? 18 : line * 2 / 3;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return line * 3 / 8;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int MetroStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                          QStyleHintReturn *data) const
{
    if (hint == SH_Menu_Scrollable || hint == SH_FocusFrame_AboveWidget)
        return 1;
    if (hint == SH_ItemView_ScrollMode)
        return QAbstractItemView::ScrollPerPixel;
    if (auto *mask = qstyleoption_cast<QStyleHintReturnMask *>(data);
        mask != nullptr && hint == SH_FocusFrame_Mask) {
        mask->region = QRegion(option->rect)
                       - option->rect.adjusted(ringWidth, ringWidth, -ringWidth, -ringWidth);
        return 1;
    }
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace metro
