#include "ui/settings/settings_page.h"

#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/centred.h"
#include "ui/common/drop_down.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"
#include "ui/common/wrapping_row.h"
#include "ui/settings/board_sample.h"
#include "ui/settings/personal_choices.h"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>

namespace metro {

SettingsPage::SettingsPage(Preferences &preferences, People &people, QString person,
                           QAction *fullScreen)
    : m_preferences(preferences)
    , m_people(people)
    , m_person(std::move(person))
    , m_sample(new BoardSample(preferences))
    , m_who(new DropDown)
    , m_choices(new PersonalChoices(preferences, Qt::Vertical))
{
    auto *cards = new WrappingRow;
    cards->add(createCommonCard(fullScreen), 3, 16);
    cards->add(createPersonalCard(), 3, 16);
    cards->add(createSampleCard(), 4, 14);
    showCentred(*this, cards, {72, 120});

    connect(&people, &People::changed, this, &SettingsPage::showPerson);
    connect(&preferences, &Preferences::changed, this, &SettingsPage::showPerson);
    followLanguageAndLook(this, [this] {
        m_sample->setMinimumSize(QSize(10, 10) * fontMetrics().height());
        showPerson();
    });
}

template <typename Setting>
void SettingsPage::addChoice(QGridLayout &form, const Setting &setting)
{
    auto *label = new QLabel;
    auto *box = new DropDown;
    box->setObjectName(setting.key);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const auto &choice : setting.choices)
        box->addItem(QString(), QString::fromLatin1(choice.word));
    label->setBuddy(box);
    const int row = form.rowCount();
    form.addWidget(label, row, 0);
    form.addWidget(box, row, 1);

    const auto refresh = [this, label, box, &setting] {
        const QSignalBlocker blocker(box);
        label->setText(settings::translated(setting.label));
        for (int index = 0; const auto &choice : setting.choices)
            box->setItemText(index++, settings::translated(choice.label));
        box->setCurrentIndex(
            box->findData(QString::fromLatin1(m_preferences.chosen(setting).word)));
    };
    connect(box, &QComboBox::currentIndexChanged, this, [this, &setting](int index) {
        m_preferences.choose(setting, setting.choices.at(index).word);
    });
    connect(&m_preferences, &Preferences::changed, box, refresh);
    followLanguageAndLook(box, refresh);
}

QCheckBox *SettingsPage::createSwitch(const settings::Switch &option)
{
    auto *box = new QCheckBox;
    box->setObjectName(option.key);
    const auto refresh = [this, box, option] {
        box->setText(settings::translated(option.label));
        box->setChecked(m_preferences.isOn(option));
    };
    connect(box, &QCheckBox::clicked, this,
            [this, option](bool isOn) { m_preferences.set(option, isOn); });
    connect(&m_preferences, &Preferences::changed, box, refresh);
    followLanguageAndLook(box, refresh);
    return box;
}

QWidget *SettingsPage::createCommonCard(QAction *fullScreen)
{
    QLabel *title = titleLabel();
    auto *form = new QGridLayout;
    form->setColumnStretch(1, 1);
    addChoice(*form, settings::theme);
    addChoice(*form, settings::textSize);
    addChoice(*form, settings::animation);
    addChoice(*form, settings::volume);
    addChoice(*form, settings::turnTimer);
    setFirstFocus(form->itemAt(1)->widget());

    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setSpacing(0);
    form->setSpacing(2);
    layout->addWidget(title);
    layout->addLayout(form);
    auto *filling = new QCheckBox;
    filling->setObjectName("fillScreen");
    filling->setChecked(fullScreen->isChecked());
    layout->addWidget(filling);
    for (const settings::Switch &option :
         {settings::sound, settings::voices, settings::patterns, settings::openHands,
          settings::movesTab, settings::linesTab, settings::unseenTab})
        layout->addWidget(createSwitch(option));
    layout->addStretch();

    connect(filling, &QCheckBox::clicked, fullScreen, &QAction::trigger);
    connect(fullScreen, &QAction::toggled, filling, &QCheckBox::setChecked);
    followLanguageAndLook(card, [=] {
        title->setText(tr("For everybody"));
        card->setAccessibleName(title->text());
        filling->setText(tr("Full screen"));
    });
    return card;
}

QWidget *SettingsPage::createPersonalCard()
{
    QLabel *title = titleLabel();
    QLabel *note = plainLabel();
    m_who->setObjectName("who");
    m_who->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    for (QWidget *part : QWidgetList{title, m_who, note, m_choices})
        layout->addWidget(part);
    layout->addStretch();

    connect(m_who, &QComboBox::currentIndexChanged, this, [this] {
        m_person = m_who->currentData().toString();
        showPerson();
    });
    connect(m_choices, &PersonalChoices::edited, this,
            [this](const PersonEdit &edit) { m_people.edit(QString(m_person), edit); });
    connect(m_choices, &PersonalChoices::switchedForGuests, &m_preferences, &Preferences::set);
    followLanguageAndLook(card, [=, this] {
        title->setText(tr("For one person"));
        card->setAccessibleName(title->text());
        note->setText(tr("These apply when it is this person’s turn."));
        m_who->setAccessibleName(tr("Whose settings"));
        m_who->setIconSize(QSize(2, 2) * fontMetrics().height());
    });
    return card;
}

QWidget *SettingsPage::createSampleCard()
{
    QLabel *title = titleLabel();
    QLabel *note = plainLabel();
    QPushButton *leave = primaryButton("leave");

    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    for (QWidget *part : QWidgetList{title, m_sample, note, leave})
        layout->addWidget(part);

    connect(leave, &QPushButton::clicked, this, &Page::left);
    followLanguageAndLook(card, [=] {
        title->setText(tr("Sample"));
        note->setText(tr("Click a square to try the animation and the sound."));
        leave->setText(tr("Done"));
    });
    return card;
}

void SettingsPage::showPerson()
{
    // They may have been merged or erased in another window.
    m_person = m_people.withId(m_person).person.id;
    const QSignalBlocker blocker(m_who);
    m_who->clear();
    for (const Member &member : m_people.all()) {
        const Person &person = member.person;
        m_who->addItem(medallion(Theme::current(), 96, 1, faceOf(person.player())),
                       m_people.labelOf(person.id), person.id);
    }
    m_who->addItem(tr("Guests and new people"), QString());
    m_who->setCurrentIndex(m_who->findData(m_person));

    const Person &person = m_people.withId(m_person).person;
    if (m_person.isEmpty())
        m_choices->displayForGuests();
    else
        m_choices->display(person);
    m_sample->setViewer(person.viewer);
}

} // namespace metro

#include "moc_settings_page.cpp"
