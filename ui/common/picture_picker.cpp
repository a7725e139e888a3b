#include "ui/common/picture_picker.h"

#include "core/text/narrator.h"
#include "ui/art/portraits.h"
#include "ui/common/buttons.h"
#include "ui/common/emblem.h"
#include "ui/common/portrait.h"

#include <QGridLayout>
#include <QMenu>
#include <QWidgetAction>

namespace metro {

PicturePicker::PicturePicker(QMenu &menu)
    : m_menu(menu)
    , m_grid(new QGridLayout(this))
{
    m_grid->setSpacing(0);
    setFocusPolicy(Qt::TabFocus);
}

void PicturePicker::addColours(int present, const std::function<void(int)> &take)
{
    for (int index = 0; index < maxPlayers; ++index) {
        const Colour colour = allColours[index];
        add("colour", Narrator::colourName(colour), emblemIcon(Theme::current(), colour), 2,
            index == present, [=] { take(index); });
    }
}

void PicturePicker::addPortraits(int presentFace, const std::function<void(int)> &take)
{
    constexpr int lines = 3;
    for (int index = 0; index < personFaceCount; ++index) {
        const int face = characterFaceCount + index;
        add("face", tr("Portrait %1").arg(index + 1),
            medallion(Theme::current(), lines * fontMetrics().height(), devicePixelRatio(), face),
            lines, face == presentFace, [=] { take(index); });
    }
}

void PicturePicker::add(const char *name, const QString &text, const QIcon &icon, int lines,
                        bool isPresent, const std::function<void()> &take)
{
    QPushButton *button = panelButton(name, ButtonRole::Tab);
    const int index = m_grid->count();
    button->setAccessibleName(text);
    button->setToolTip(text);
    button->setIcon(icon);
    button->setIconSize(QSize(lines, lines) * fontMetrics().height());
    button->setCheckable(true);
    button->setChecked(isPresent);
    m_grid->addWidget(button, index / maxPlayers, index % maxPlayers);
    if (index == 0)
        setFocusProxy(button);
    connect(button, &QPushButton::clicked, this, [this, take] {
        m_menu.close();
        take();
    });
}

void PicturePicker::fillMenu()
{
    m_menu.clear();
    auto *action = new QWidgetAction(&m_menu);
    action->setDefaultWidget(this);
    m_menu.addAction(action);
}

} // namespace metro
