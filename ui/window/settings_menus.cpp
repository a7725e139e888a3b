#include "ui/window/settings_menus.h"

#include "ui/panels/widgets.h"
#include "ui/window/appearance.h"

#include <QActionGroup>

namespace metro {

namespace {

using Option = Preferences::Option;

/// Exclusive entries named @p prefix and their index.
void addChoices(QMenu *menu, const QString &prefix, int count, int chosen,
                const std::function<void(int)> &choose)
{
    auto *group = new QActionGroup(menu);
    for (int index = 0; index < count; ++index) {
        QAction *action = group->addAction(QString());
        action->setObjectName(prefix + QString::number(index));
        action->setCheckable(true);
        action->setChecked(index == chosen);
        QObject::connect(action, &QAction::triggered, menu, [choose, index] { choose(index); });
    }
    menu->addActions(group->actions());
}

void setTexts(QMenu *menu, const QStringList &texts)
{
    const QList<QAction *> actions = menu->actions();
    for (qsizetype index = 0; index < texts.size(); ++index)
        actions[index]->setText(texts[index]);
}

} // namespace

ViewMenu::ViewMenu(Preferences &preferences, QWidget *parent)
    : QMenu(parent)
    , m_preferences(preferences)
{
    QAction *openHands = addOption(this, Option::OpenHands, "openHands");
    QAction *patterns = addOption(this, Option::Patterns, "patterns");
    addAids();
    addSeparator();
    addThemes();
    addAnimationSpeeds();
    keepTranslated(this, [=, this] {
        setTitle(tr("&View"));
        openHands->setText(tr("&Open Hands"));
        patterns->setText(tr("&Patterns on Lines"));
    });
}

QAction *ViewMenu::addOption(QMenu *menu, Option option, const char *name)
{
    QAction *action = menu->addAction(QString());
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(m_preferences.isOn(option));
    connect(action, &QAction::toggled, this,
            [this, option](bool on) { m_preferences.set(option, on); });
    return action;
}

void ViewMenu::addAids()
{
    QMenu *menu = addMenu(QString());
    addOption(menu, Option::LegalSquares, "legalSquares");
    addOption(menu, Option::MoveEffects, "moveEffects");
    addOption(menu, Option::LineHighlight, "lineHighlight");
    addOption(menu, Option::LastTiles, "lastTiles");
    addOption(menu, Option::UnseenTab, "unseenAid");
    addOption(menu, Option::MovesTab, "movesAid");
    addOption(menu, Option::LinesTab, "linesAid");
    keepTranslated(menu, [menu] {
        menu->setTitle(tr("&Aids"));
        setTexts(menu, {tr("Mark Legal &Squares"), tr("Show What a &Tile Would Do"),
                        tr("Light the Line under the &Pointer"), tr("Mark the &Rivals’ Last Tiles"),
                        tr("List of &Unseen Tiles"), tr("List of &Moves"), tr("List of &Lines")});
    });
}

void ViewMenu::addThemes()
{
    QMenu *menu = addMenu(QString());
    addChoices(menu, QStringLiteral("theme"), 3, static_cast<int>(m_preferences.theme()),
               [this](int index) {
                   m_preferences.setTheme(static_cast<Preferences::Theme>(index));
                   applyTheme(m_preferences.theme());
               });
    keepTranslated(menu, [menu] {
        menu->setTitle(tr("&Theme"));
        setTexts(menu, {tr("&System"), tr("&Light"), tr("&Dark")});
    });
}

void ViewMenu::addAnimationSpeeds()
{
    QMenu *menu = addMenu(QString());
    addChoices(menu, QStringLiteral("animation"), 3, static_cast<int>(m_preferences.animation()),
               [this](int index) {
                   m_preferences.setAnimation(static_cast<Preferences::Animation>(index));
               });
    keepTranslated(menu, [menu] {
        menu->setTitle(tr("A&nimation"));
        setTexts(menu, {tr("&Normal"), tr("&Fast"), tr("&Off")});
    });
}

LanguageMenu::LanguageMenu(Languages &languages, Preferences &preferences, QWidget *parent)
    : QMenu(parent)
{
    auto *group = new QActionGroup(this);
    const QStringList codes = Languages::codes();
    for (const QString &code : codes) {
        QAction *action =
            addAction(Languages::nameOf(code), this, [&languages, &preferences, code] {
                preferences.setLanguage(code);
                languages.use(code);
            });
        action->setObjectName(code);
        action->setCheckable(true);
        action->setChecked(code == languages.current());
        group->addAction(action);
    }
    keepTranslated(this, [this] { setTitle(tr("&Language")); });
}

} // namespace metro
