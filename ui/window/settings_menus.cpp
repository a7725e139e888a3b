#include "ui/window/settings_menus.h"

#include "ui/common/language_and_look.h"

#include <QActionGroup>

namespace metro {

namespace {

QAction *addCheckable(QMenu &menu, const QString &name, const char *label, bool isChecked)
{
    QAction *action = menu.addAction(QString());
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(isChecked);
    followLanguageAndLook(&menu, [action, label] { action->setText(settings::translated(label)); });
    return action;
}

QMenu &addSubmenu(QMenu &parent, const char *label)
{
    QMenu *menu = parent.addMenu(QString());
    followLanguageAndLook(menu, [menu, label] { menu->setTitle(settings::translated(label)); });
    return *menu;
}

void addSwitch(QMenu &menu, Preferences &preferences, const settings::Switch &option)
{
    QAction *action =
        addCheckable(menu, QString::fromLatin1(option.key), option.label, preferences.isOn(option));
    QObject::connect(action, &QAction::toggled, &preferences,
                     [&preferences, option](bool on) { preferences.set(option, on); });
    QObject::connect(&preferences, &Preferences::changed, action, [action, &preferences, option] {
        const QSignalBlocker blocker(action);
        action->setChecked(preferences.isOn(option));
    });
}

template <typename Setting>
void addChoices(QMenu &parent, Preferences &preferences, const Setting &setting)
{
    QMenu &menu = addSubmenu(parent, setting.label);
    auto *group = new QActionGroup(&menu);
    for (const auto &choice : setting.choices) {
        const QString name = QLatin1StringView(setting.key) + u'/' + QLatin1StringView(choice.word);
        QAction *action = group->addAction(
            addCheckable(menu, name, choice.label, &choice == &preferences.chosen(setting)));
        QObject::connect(action, &QAction::triggered, &preferences,
                         [&] { preferences.choose(setting, choice.word); });
        QObject::connect(&preferences, &Preferences::changed, action, [&, action] {
            if (&choice == &preferences.chosen(setting))
                action->setChecked(true);
        });
    }
}

} // namespace

void addSettings(QMenu &menu, Preferences &preferences)
{
    addSwitch(menu, preferences, settings::openHands);
    addSwitch(menu, preferences, settings::patterns);
    QMenu &aids = addSubmenu(menu, QT_TRANSLATE_NOOP("Settings", "&Aids"));
    for (const settings::Switch &aid : settings::aids)
        addSwitch(aids, preferences, aid);
    addChoices(menu, preferences, settings::turnTimer);
    menu.addSeparator();
    addChoices(menu, preferences, settings::theme);
    addChoices(menu, preferences, settings::textSize);
    addChoices(menu, preferences, settings::animation);
    menu.addSeparator();
    addSwitch(menu, preferences, settings::sound);
    addChoices(menu, preferences, settings::volume);
}

QMenu &addSheetSettings(QMenu &menu, Preferences &preferences)
{
    QMenu &sheet = addSubmenu(menu, QT_TRANSLATE_NOOP("Settings", "S&core Sheet"));
    addSwitch(sheet, preferences, settings::landscape);
    addSwitch(sheet, preferences, settings::largePrint);
    return sheet;
}

void addLanguages(QMenu &menu, Languages &languages, Preferences &preferences)
{
    auto *group = new QActionGroup(&menu);
    const QStringList codes = Languages::codes();
    for (const QString &code : codes) {
        QAction *action =
            menu.addAction(Languages::nameOf(code), &menu, [&languages, &preferences, code] {
                preferences.setLanguage(code);
                languages.use(code);
            });
        action->setObjectName(code);
        action->setCheckable(true);
        action->setChecked(code == languages.current());
        group->addAction(action);
    }
}

} // namespace metro
