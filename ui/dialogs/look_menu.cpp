#include "ui/dialogs/look_menu.h"

#include "core/text/narrator.h"
#include "ui/art/portraits.h"
#include "ui/common/emblem.h"
#include "ui/common/portrait.h"
#include "ui/common/widgets.h"

#include <QGridLayout>
#include <QMenu>
#include <QWidgetAction>

namespace metro {

namespace {

class LookMenu : public QMenu
{
    Q_DECLARE_TR_FUNCTIONS(LookMenu)

public:
    LookMenu(TablePlan &plan, Seat seat, QWidget *parent)
        : QMenu(parent)
    {
        const Theme &theme = Theme::of(palette());
        const int line = fontMetrics().height();
        for (int index = 0; index < maxPlayers && !plan.isInGame(); ++index) {
            const Colour colour = allColours[index];
            QPushButton *button = addChoice("colour", Narrator::colourName(colour),
                                            [=, &plan] { plan.setColour(seat, colour); });
            button->setIcon(emblemIcon(theme, colour));
            button->setIconSize(QSize(2, 2) * line);
            button->setChecked(colour == plan.colourAt(seat));
        }
        for (int index = 0; index < personFaceCount && !plan.players()[seat].computer; ++index) {
            QPushButton *button = addChoice("face", tr("Portrait %1").arg(index + 1), [=, &plan] {
                plan.changePerson(seat, [index](Person &person) { person.portrait = index; });
            });
            button->setIcon(
                medallion(theme, 3 * line, devicePixelRatio(), characterFaceCount + index));
            button->setIconSize(QSize(3, 3) * line);
            button->setChecked(characterFaceCount + index == faceAt(plan.players(), seat));
        }
        m_grid->setSpacing(0);
        m_choices->setFocusPolicy(Qt::TabFocus);
        auto *action = new QWidgetAction(this);
        action->setDefaultWidget(m_choices);
        addAction(action);
        setActiveAction(action);
    }

private:
    QPushButton *addChoice(const char *name, const QString &text, const std::function<void()> &take)
    {
        QPushButton *button = panelButton(name, ButtonRole::Tab);
        const int index = m_grid->count();
        button->setAccessibleName(text);
        button->setToolTip(text);
        button->setCheckable(true);
        m_grid->addWidget(button, index / maxPlayers, index % maxPlayers);
        if (index == 0)
            m_choices->setFocusProxy(button);
        connect(button, &QPushButton::clicked, this, [this, take] {
            close();
            take();
        });
        return button;
    }

    QWidget *m_choices = new QWidget;
    QGridLayout *m_grid = new QGridLayout(m_choices);
};

} // namespace

void showLookMenu(TablePlan &plan, Seat seat, QWidget &button)
{
    if (plan.isInGame() && plan.players()[seat].computer)
        return;
    auto *menu = new LookMenu(plan, seat, &button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

} // namespace metro
