#pragma once

#include "core/model/people.h"
#include "core/model/preferences.h"
#include "ui/common/wall_page.h"

class QAction;
class QCheckBox;
class QComboBox;
class QGridLayout;

namespace metro {

class BoardSample;
class PersonalChoices;

/// Every setting, at work as soon as it is chosen. A control is named by its setting's key.
class SettingsPage : public WallPage
{
    Q_OBJECT

public:
    /// The personal part begins with the @p person of this id.
    SettingsPage(Preferences &preferences, People &people, QString person, QAction *fullScreen);

private:
    QWidget *createSampleCard();
    QWidget *createCommonCard(QAction *fullScreen);
    QWidget *createPersonalCard();
    template <typename Setting>
    void addChoice(QGridLayout &form, const Setting &setting);
    QCheckBox *createSwitch(const settings::Switch &option);
    void showPerson();

    Preferences &m_preferences;
    People &m_people;
    /// Empty for the guests.
    QString m_person;
    BoardSample *m_sample;
    QComboBox *m_who;
    PersonalChoices *m_choices;
};

} // namespace metro
