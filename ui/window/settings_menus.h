#pragma once

#include "core/model/languages.h"
#include "core/storage/preferences.h"

#include <QMenu>

namespace metro {

/// The aids, the theme and the animation speed. Each entry is a preference.
class ViewMenu : public QMenu
{
    Q_OBJECT

public:
    ViewMenu(Preferences &preferences, QWidget *parent);

private:
    QAction *addOption(QMenu *menu, Preferences::Option option, const char *name);
    void addAids();
    void addThemes();
    void addAnimationSpeeds();

    Preferences &m_preferences;
};

class LanguageMenu : public QMenu
{
    Q_OBJECT

public:
    LanguageMenu(Languages &languages, Preferences &preferences, QWidget *parent);
};

} // namespace metro
