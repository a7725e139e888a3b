#include "ui/album/person_card.h"

#include "core/text/narrator.h"
#include "core/text/rating_text.h"
#include "ui/common/language_and_look.h"
#include "ui/common/messages.h"
#include "ui/common/picture_picker.h"
#include "ui/common/portrait.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace metro {

PersonCard::PersonCard(People &people, QString id, QWidget *parent)
    : Card(parent)
    , m_people(people)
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

    auto *grid = new QGridLayout(this);
    grid->addWidget(m_portrait, 0, 0, 3, 1, Qt::AlignTop);
    grid->addWidget(m_name, 0, 1);
    grid->addWidget(m_erase, 0, 2);
    grid->addWidget(m_figures, 1, 1, 1, 2, Qt::AlignTop);
    grid->addWidget(m_chart, 0, 3, 3, 1);
    grid->addWidget(m_coach, 2, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);

    connect(m_portrait->menu(), &QMenu::aboutToShow, this, &PersonCard::fillPortraitMenu);
    connect(m_name, &QLineEdit::editingFinished, this,
            [this] { change([this](Person &person) { person.name = m_name->text(); }); });
    m_coach->setObjectName("coach");
    connect(m_coach, &QCheckBox::clicked, this,
            [this](bool isOn) { change([isOn](Person &person) { person.hasCoach = isOn; }); });
    connect(m_erase, &QPushButton::clicked, this, &PersonCard::askToErase);
    connect(&people, &People::changed, this, &PersonCard::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void PersonCard::change(const std::function<void(Person &)> &edit)
{
    Person person = m_people.withId(m_id);
    edit(person);
    m_name->setModified(false);
    if (person != m_people.withId(m_id))
        m_people.change(person);
}

void PersonCard::fillPortraitMenu()
{
    auto *picker = new PicturePicker(*m_portrait->menu());
    picker->addPortraits(faceAt({m_people.withId(m_id).player()}, 0), [this](int index) {
        change([index](Person &person) { person.portrait = index; });
    });
    picker->fillMenu();
}

void PersonCard::askToErase()
{
    const QString question =
        tr("Erase %1, with their rating, medals, puzzles and the finished games and series that "
           "they played "
           "alone? In games with "
           "other people only the name goes, and unfinished games stay. This cannot be undone.");
    if (!messages::confirm(this, question.arg(m_people.labelOf(m_id)), tr("&Erase")))
        return;
    // Leaving the field would otherwise store its name again.
    m_name->disconnect(this);
    m_people.erase(m_id);
    emit erased();
}

void PersonCard::refresh()
{
    const Person person = m_people.withId(m_id);
    const Career career = m_people.careerOf(m_id);
    const int size = 5 * fontMetrics().height();
    m_portrait->setIcon(
        medallion(Theme::current(), size, devicePixelRatio(), faceAt({person.player()}, 0)));
    m_portrait->setIconSize({size, size});
    m_portrait->setToolTip(tr("Choose a portrait"));
    m_portrait->setAccessibleName(m_portrait->toolTip());
    if (!m_name->isModified())
        m_name->setText(person.name);
    m_name->setPlaceholderText(tr("Your name"));
    m_name->setAccessibleName(m_name->placeholderText());
    m_erase->setText(tr("Erase…"));
    m_coach->setText(tr("A coach stops me after a costly move"));
    m_coach->setToolTip(tr("At most three times a game. It counts as help."));
    m_coach->setChecked(person.hasCoach);
    m_chart->setRating(career.rating);

    QStringList lines{RatingText::summary(career.rating)};
    if (career.games > 0) {
        lines << tr("Games: %L1 · won: %L2 · with help: %L3")
                     .arg(career.games)
                     .arg(career.wins)
                     .arg(career.assistedGames)
              << tr("Best score: %1 · longest line: %2")
                     .arg(career.bestScore)
                     .arg(career.longestLine);
    }
    m_figures->setText(lines.join(u'\n'));
}

} // namespace metro
