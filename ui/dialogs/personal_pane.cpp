#include "ui/dialogs/personal_pane.h"

#include "core/text/languages.h"
#include "core/text/narrator.h"
#include "ui/common/buttons.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/dialogs/players_editor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>

namespace metro {

PersonalPane::PersonalPane(TablePlan &plan, const Preferences &preferences)
    : m_plan(plan)
    , m_preferences(preferences)
{
    QLabel *note = createNote(plan.isInGame() ? 2.1 : 1.1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(fontMetrics().height() / 6);
    layout->addLayout(seatColumns(plan, [this](Seat seat) { return createColumn(seat); }));
    layout->addWidget(note);
    followLanguageAndLook(this, [note] {
        note->setText(tr("These follow the turn, and Metro remembers them for each person."));
    });
}

QWidget *PersonalPane::createColumn(Seat seat)
{
    auto *column = new QWidget(this);
    auto *language = new QComboBox;
    auto *large = new QCheckBox;
    QPushButton *aids = panelButton("aids");
    const QString number = QString::number(seat);
    language->setObjectName(QStringLiteral("language") + number);
    large->setObjectName(QStringLiteral("largeText") + number);
    aids->setObjectName(aids->objectName() + number);
    auto *menu = new QMenu(aids);
    aids->setMenu(menu);
    language->addItem({}, QString());
    const QStringList codes = Languages::codes();
    for (const QString &code : codes)
        language->addItem(Languages::nameOf(code), code);
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(fontMetrics().height() / 6);
    for (QWidget *control : std::initializer_list<QWidget *>{language, large, aids})
        layout->addWidget(control);

    connect(language, &QComboBox::currentIndexChanged, this, [=, this] {
        m_plan.changePerson(seat, [code = language->currentData().toString()](Person &person) {
            person.viewer.language = code;
        });
    });
    connect(large, &QCheckBox::clicked, this, [=, this](bool isOn) {
        m_plan.changePerson(seat, [=](Person &person) { person.viewer.hasLargeText = isOn; });
    });
    connect(menu, &QMenu::aboutToShow, this, [=, this] { fillAids(*menu, seat); });
    keepFresh(m_plan, [=, this] {
        const bool isPerson = seat < m_plan.count() && !m_plan.players()[seat].computer;
        column->setVisible(isPerson);
        if (!isPerson)
            return;
        const Person person = m_plan.personAt(seat);
        const QSignalBlocker blocker(language);
        language->setItemText(0, tr("Table’s language"));
        language->setCurrentIndex(std::max(language->findData(person.viewer.language), 0));
        nameAloud(language, tr("Language"));
        large->setText(tr("Large text"));
        large->setChecked(person.viewer.hasLargeText);
        aids->setText(person.hasCoach ? tr("Aids, coach") : tr("Aids"));
        for (QWidget *control : std::initializer_list<QWidget *>{language, large, aids})
            describeAloud(control, Narrator(m_plan.players()).name(seat));
    });
    return column;
}

void PersonalPane::fillAids(QMenu &menu, Seat seat)
{
    const Person chosen = m_plan.personAt(seat);
    const auto offer = [&](const QString &text, bool isOn, auto choose) {
        QAction *entry = menu.addAction(text, this, [=, this] {
            m_plan.changePerson(seat, [=](Person &person) { choose(person, !isOn); });
        });
        entry->setCheckable(true);
        entry->setChecked(isOn);
    };
    menu.clear();
    offer(tr("A coach stops me after a costly move"), chosen.hasCoach,
          [](Person &person, bool isOn) { person.hasCoach = isOn; });
    menu.addSeparator();
    for (const settings::Switch &aid : settings::personalAids) {
        offer(settings::translated(aid.label), m_preferences.isOn(aid, chosen.viewer.aids),
              [key = QString::fromLatin1(aid.key)](Person &person, bool isOn) {
                  person.viewer.aids.insert(key, isOn);
              });
    }
}

} // namespace metro
