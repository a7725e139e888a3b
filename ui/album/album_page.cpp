#include "ui/album/album_page.h"

#include "ui/album/career_card.h"
#include "ui/album/habit_card.h"
#include "ui/album/people_dialogs.h"
#include "ui/album/people_list.h"
#include "ui/common/centred.h"
#include "ui/common/icons.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"
#include "ui/common/wrapping_row.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace metro {

AlbumPage::AlbumPage(People &people, Library &library, const GameDocument &document, QString person,
                     const Actions &actions)
    : m_people(people)
    , m_library(library)
    , m_person(std::move(person))
    , m_list(new PeopleList("people"))
    , m_career(new CareerCard(people, library))
    , m_games(new GamesCard(library, document, m_person))
    , m_column(new QVBoxLayout)
{
    m_column->addWidget(m_career);
    m_column->addWidget(m_games, 1);
    auto *cards = new WrappingRow;
    cards->add(createPeopleCard(actions), 1, 9);
    cards->add(m_column, 5, 28);
    showCentred(*this, cards, {90, 120});
    setFirstFocus(m_games->list());

    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item)
            showPerson(item->data(Qt::UserRole).toString());
    });
    connect(&people, &People::changed, this, &AlbumPage::fillPeople);
    followLanguageAndLook(m_list, [this] { fillPeople(); });
    m_career->display(m_person);
    showHabit();
}

QWidget *AlbumPage::createPeopleCard(const Actions &actions)
{
    QPushButton *add = panelButton("addPerson");
    QPushButton *backUp = panelButton("backUpButton");
    QPushButton *restore = panelButton("restoreButton");
    QPushButton *leave = panelButton("leave");
    auto *buttons = new WrappingRow;
    for (QPushButton *button : {add, backUp, restore, leave})
        buttons->add(button, 1, 7);
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);

    connect(add, &QPushButton::clicked, this, [this] {
        if (PeopleDialogs::add(this, m_people)) {
            showPerson(m_people.current().person.id);
            fillPeople();
        }
    });
    connect(backUp, &QPushButton::clicked, actions.backUp, &QAction::trigger);
    connect(restore, &QPushButton::clicked, actions.restore, &QAction::trigger);
    connect(leave, &QPushButton::clicked, this, &Page::left);
    followLanguageAndLook(card, [=] {
        add->setText(tr("Somebody new…"));
        backUp->setText(tr("Back up…"));
        restore->setText(tr("Restore…"));
        leave->setText(tr("Back"));
    });
    return card;
}

void AlbumPage::fillPeople()
{
    // Somebody may have been merged or erased, here or in another window.
    showPerson(m_person.isEmpty() ? QString() : m_people.withId(m_person).person.id);
    const int line = fontMetrics().height();
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_list->setAccessibleName(tr("People"));
    m_list->setIconSize(QSize(2, 2) * line);
    m_list->setMinimumHeight(5 * line);
    m_list->setFont(boldFont());
    const auto add = [&](const QIcon &icon, const QString &name, const QString &id) {
        auto *item = new QListWidgetItem(icon, name, m_list);
        item->setData(Qt::UserRole, id);
        item->setSizeHint({0, line * 12 / 5});
        if (id == m_person)
            m_list->setCurrentItem(item);
    };
    add(applicationIcon(), tr("Everybody"), {});
    for (const Member &member : m_people.all())
        add(portraitIcon(faceOf(member.person.player()), 2 * line, devicePixelRatio()),
            m_people.labelOf(member.person.id), member.person.id);
}

void AlbumPage::showPerson(const QString &id)
{
    if (std::exchange(m_person, id) == id)
        return;
    m_games->showPerson(id);
    m_career->display(id);
    showHabit();
}

void AlbumPage::showHabit()
{
    if (HabitCard *former = std::exchange(m_habit, nullptr)) {
        former->hide();
        former->disconnect();
        former->deleteLater();
    }
    if (m_person.isEmpty())
        return;
    // It comes last, so that nothing moves when the search has found something.
    m_column->addWidget(m_habit = new HabitCard(m_library, m_person));
    connect(m_habit, &HabitCard::exampleWanted, this, &AlbumPage::exampleWanted);
    connect(m_habit, &HabitCard::lessonWanted, this, &AlbumPage::lessonWanted);
}

} // namespace metro

#include "moc_album_page.cpp"
