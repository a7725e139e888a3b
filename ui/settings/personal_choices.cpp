#include "ui/settings/personal_choices.h"

#include "core/text/languages.h"
#include "ui/common/buttons.h"
#include "ui/common/drop_down.h"
#include "ui/common/language_and_look.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>

namespace metro {

PersonalChoices::PersonalChoices(const Preferences &preferences, Qt::Orientation orientation,
                                 QWidget *parent)
    : QWidget(parent)
    , m_preferences(preferences)
    , m_languageLabel(new QLabel)
    , m_language(new DropDown)
{
    const bool isRow = orientation == Qt::Horizontal;
    m_language->setObjectName("language");
    m_language->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_language->addItem(QString(), QString());
    for (const QString &code : Languages::codes())
        m_language->addItem(Languages::nameOf(code), code);
    m_languageLabel->setBuddy(m_language);
    connect(m_language, &QComboBox::currentIndexChanged, this, [this] {
        emit edited([code = m_language->currentData().toString()](Person &person) {
            person.viewer.language = code;
        });
    });

    QLayout *layout = isRow ? static_cast<QLayout *>(new WrappingRow(this)) : new QVBoxLayout(this);
    if (!isRow)
        layout->setSpacing(0);
    layout->setContentsMargins(0, 0, 0, 0);
    auto *language = new QHBoxLayout(new QWidget);
    language->setContentsMargins(0, 0, 0, 0);
    language->addWidget(m_languageLabel);
    language->addWidget(m_language, 1);
    layout->addWidget(language->parentWidget());
    addBox(*layout, ownOption(
                        "largeText", [] { return tr("Large text"); },
                        [](Person &person) -> bool & { return person.viewer.hasLargeText; }));

    addBox(*layout,
           viewerOption(
               Viewer::childsTurnKey, [] { return tr("A child’s turn"); }, &Viewer::isChild));
    std::vector<Option> aids{viewerOption(
                                 Viewer::largeBoardKey, [] { return tr("Large-print board"); },
                                 &Viewer::wantsLargeBoard),
                             ownOption(
                                 "coach", [] { return tr("A coach warns me of a bad move"); },
                                 [](Person &person) -> bool & { return person.hasCoach; })};
    for (const settings::Switch &aid : settings::personalAids)
        aids.push_back(aidOption(aid));
    if (isRow) {
        QPushButton *button = panelButton("aids");
        auto *menu = new QMenu(button);
        button->setMenu(menu);
        button->setAutoDefault(false);
        layout->addWidget(button);
        m_refreshers.emplace_back([button] { button->setText(tr("Coach and aids")); });
        for (const Option &aid : aids)
            addEntry(*menu, aid);
    } else {
        for (const Option &aid : aids)
            addBox(*layout, aid);
    }
    followLanguageAndLook(this, [this] { refresh(); });
}

PersonalChoices::Option PersonalChoices::ownOption(const char *name,
                                                   const std::function<QString()> &text,
                                                   const std::function<bool &(Person &)> &field)
{
    return {
        QString::fromLatin1(name), text, [this, field] { return field(m_person); },
        [this, field](bool isOn) { emit edited([=](Person &person) { field(person) = isOn; }); }};
}

PersonalChoices::Option PersonalChoices::viewerOption(const char *key,
                                                      const std::function<QString()> &text,
                                                      bool (Viewer::*isOn)() const)
{
    const QString name = QString::fromLatin1(key);
    return {name, text, [=, this] { return (m_person.viewer.*isOn)(); },
            [=, this](bool isChosen) {
                emit edited([=](Person &person) { person.viewer.aids.insert(name, isChosen); });
            }};
}

PersonalChoices::Option PersonalChoices::aidOption(const settings::Switch &aid)
{
    const QString key = QString::fromLatin1(aid.key);
    const auto choose = [=, this](bool isOn) {
        if (m_isForGuests)
            emit switchedForGuests(aid, isOn);
        else
            emit edited([=](Person &person) { person.viewer.aids.insert(key, isOn); });
    };
    return {key, [aid] { return settings::translated(aid.label); },
            [this, aid] { return m_preferences.isOn(aid, m_person.viewer.aids); }, choose, true};
}

void PersonalChoices::addBox(QLayout &layout, const Option &option)
{
    auto *box = new QCheckBox(this);
    box->setObjectName(option.name);
    layout.addWidget(box);
    connect(box, &QCheckBox::clicked, this, option.choose);
    m_refreshers.emplace_back([=, this] {
        box->setText(option.text());
        box->setChecked(option.isOn());
        box->setEnabled(!m_isForGuests || option.isForGuests);
    });
}

void PersonalChoices::addEntry(QMenu &menu, const Option &option)
{
    QAction *entry = menu.addAction(QString());
    entry->setObjectName(option.name);
    entry->setCheckable(true);
    connect(entry, &QAction::triggered, this, option.choose);
    m_refreshers.emplace_back([=] {
        entry->setText(option.text());
        entry->setChecked(option.isOn());
    });
}

void PersonalChoices::display(const Person &person)
{
    m_person = person;
    m_isForGuests = false;
    refresh();
}

void PersonalChoices::displayForGuests()
{
    m_person = {};
    m_isForGuests = true;
    refresh();
}

void PersonalChoices::refresh()
{
    const QSignalBlocker blocker(m_language);
    m_languageLabel->setText(tr("Language:"));
    m_language->setItemText(0, tr("Same as the others"));
    m_language->setCurrentIndex(std::max(m_language->findData(m_person.viewer.language), 0));
    m_language->setEnabled(!m_isForGuests);
    for (const std::function<void()> &refreshOne : m_refreshers)
        refreshOne();
}

} // namespace metro

#include "moc_personal_choices.cpp"
