#pragma once

#include "core/model/preferences.h"
#include "core/progress/person.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace metro {

/// What follows a person from game to game: their language, large text, a child's turn, the coach
/// and the aids.
class PersonalChoices : public QWidget
{
    Q_OBJECT

public:
    /// In a row, the coach and the aids wait in a menu.
    PersonalChoices(const Preferences &preferences, Qt::Orientation orientation,
                    QWidget *parent = nullptr);

    void display(const Person &person);
    /// Shows only the aids, as they are for whoever has not chosen their own.
    void displayForGuests();

signals:
    void edited(const metro::PersonEdit &edit);
    /// Sent in place of edited() after displayForGuests().
    void switchedForGuests(const metro::settings::Switch &aid, bool isOn);

private:
    struct Option {
        QString name;
        std::function<QString()> text;
        std::function<bool()> isOn;
        std::function<void(bool)> choose;
        bool isForGuests = false;
    };

    Option ownOption(const char *name, const std::function<QString()> &text,
                     const std::function<bool &(Person &)> &field);
    Option viewerOption(const char *key, const std::function<QString()> &text,
                        bool (Viewer::*isOn)() const);
    Option aidOption(const settings::Switch &aid);
    void addBox(QLayout &layout, const Option &option);
    void addEntry(QMenu &menu, const Option &option);
    void refresh();

    const Preferences &m_preferences;
    Person m_person;
    bool m_isForGuests = false;
    QLabel *m_languageLabel;
    QComboBox *m_language;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace metro
