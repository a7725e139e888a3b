#include "ui/album/person_card.h"

#include "core/text/narrator.h"
#include "core/text/rating_text.h"
#include "ui/common/language_and_look.h"
#include "ui/common/picture_picker.h"
#include "ui/common/portrait.h"

#include "core/model/library.h"
#include "core/storage/library/people.h"
#include "core/storage/library/rewards.h"
#include "ui/album/people_dialogs.h"
#include "ui/common/wrapping_row.h"
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>
#include <QWidgetAction>

namespace metro {

PersonCard::PersonCard(People &people, Library &library, QString id, QWidget *parent)
    : Card(parent)
    , m_people(people)
    , m_library(library)
    , m_id(std::move(id))
{
    m_portrait->setObjectName("portrait");
    m_portrait->setAutoRaise(true);
    m_portrait->setPopupMode(QToolButton::InstantPopup);
    m_portrait->setMenu(new QMenu(m_portrait));
    m_name->setObjectName("personName");
    m_name->setFont(boldFont());
    m_figures->setObjectName("figures");
    m_figures->setTextInteractionFlags(Qt::TextSelectableByKeyboard);

    auto *naming = new WrappingRow;
    naming->add(m_name, 1);
    naming->add(m_merge);
    naming->add(m_erase);
    auto *facts = new QVBoxLayout;
    facts->addLayout(naming);
    facts->addWidget(m_figures, 1);
    facts->addWidget(m_coach);
    auto *row = new WrappingRow(this);
    row->add(m_portrait);
    row->add(facts, 1, 20);
    row->add(m_chart, 1, 16);

    connect(m_portrait->menu(), &QMenu::aboutToShow, this, &PersonCard::fillPortraitMenu);
    connect(m_name, &QLineEdit::editingFinished, this, &PersonCard::rename);
    m_coach->setObjectName("coach");
    connect(m_coach, &QCheckBox::clicked, this, [this](bool isOn) {
        m_people.edit(m_id, [isOn](Person &person) { person.hasCoach = isOn; });
    });
    connect(m_merge, &QPushButton::clicked, this,
            [this] { PeopleDialogs::merge(this, m_people, m_id); });
    connect(m_erase, &QPushButton::clicked, this,
            [this] { PeopleDialogs::erase(this, m_people, m_id); });
    connect(&library, &Library::changed, this, &PersonCard::readCareer);
    m_chart->hide();
    readCareer();
    connect(&people, &People::changed, this, &PersonCard::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void PersonCard::rename()
{
    // The question takes the focus, which finishes the editing a second time.
    if (!m_name->isModified())
        return;
    m_name->setModified(false);
    const QString name = m_name->text();
    if (!plainName(name).isEmpty() && PeopleDialogs::mayRename(this, m_people, m_id, name))
        m_people.edit(m_id, [name](Person &person) { person.name = name; });
    refresh();
}

void PersonCard::readCareer()
{
    m_library.read(
        this,
        [id = m_id](Database &db) {
            return std::pair(library::careerOf(db, id),
                             library::ratingsOverTime(db, library::presentId(db, id)));
        },
        [this](const std::pair<Career, std::vector<int>> &figures) {
            m_career = figures.first;
            m_chart->setRatings(figures.second);
            refresh();
        });
}

void PersonCard::fillPortraitMenu()
{
    QMenu *menu = m_portrait->menu();
    auto *picker = new PicturePicker(PicturePicker::Kind::Portraits, portraitCount / 2);
    picker->setPresent(m_people.withId(m_id).person.portrait % portraitCount);
    picker->setFocusPolicy(Qt::TabFocus);
    connect(picker, &PicturePicker::picked, this, [this](int index) {
        m_people.edit(m_id, [index](Person &person) { person.portrait = index; });
    });
    menu->clear();
    auto *action = new QWidgetAction(menu);
    action->setDefaultWidget(picker);
    menu->addAction(action);
}

void PersonCard::refresh()
{
    if (!m_people.exists(m_id)) {
        emit gone();
        return;
    }
    const Person &person = m_people.withId(m_id).person;
    const Career &career = m_career;
    const int size = 5 * fontMetrics().height();
    m_portrait->setIcon(
        medallion(Theme::current(), size, devicePixelRatio(), faceAt({person.player()}, 0)));
    m_portrait->setIconSize({size, size});
    nameIconButton(m_portrait, tr("Choose a portrait"));
    if (!m_name->isModified())
        m_name->setText(person.name);
    m_name->setPlaceholderText(tr("Your name"));
    m_name->setAccessibleName(m_name->placeholderText());
    m_merge->setText(tr("Merge…"));
    m_merge->setVisible(m_people.all().size() > 1);
    m_erase->setText(tr("Erase…"));
    m_coach->setText(tr("A coach warns me of a bad move"));
    m_coach->setChecked(person.hasCoach);

    QStringList lines{RatingText::summary(m_people.withId(m_id).rating)};
    if (career.games > 0) {
        lines << tr("Games: %L1 · won: %L2 · with help: %L3")
                     .arg(career.games)
                     .arg(career.wins)
                     .arg(career.helpedGames)
              << tr("Best score: %1 · longest line: %2")
                     .arg(career.bestScore)
                     .arg(career.longestLine);
    }
    m_figures->setText(lines.join(u'\n'));
}

} // namespace metro
