#include "ui/works/crew_row.h"

#include "ui/album/people_dialogs.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"

#include <QMenu>

namespace metro {

CrewRow::CrewRow(People &people, QStringList ids, QWidget *parent)
    : QWidget(parent)
    , m_people(people)
    , m_ids(std::move(ids))
    , m_swap(new QMenu(this))
{
    auto *row = new WrappingRow(this);
    row->setContentsMargins(0, 0, 0, 0);
    m_label->setFont(boldFont());
    row->add(m_label);
    for (int place = 0; place < maxPlayers; ++place) {
        QPushButton *member = m_members.emplace_back(
            panelButton(qPrintable(QStringLiteral("member%1").arg(place + 1))));
        row->add(member);
        connect(member, &QPushButton::clicked, this, [this, place] {
            m_ids.removeAt(place);
            refresh();
        });
    }
    auto *menu = new QMenu(m_add);
    m_add->setMenu(menu);
    row->add(m_add);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu, false); });
    connect(m_swap, &QMenu::aboutToShow, this, [this] { fillMenu(*m_swap, true); });
    connect(&people, &People::changed, this, &CrewRow::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

Players CrewRow::crew() const
{
    Players crew;
    for (const QString &id : m_ids)
        crew.push_back(m_people.withId(id).person.player());
    return crew;
}

void CrewRow::fillMenu(QMenu &menu, bool replaces)
{
    menu.clear();
    for (const Member &member : m_people.all()) {
        const QString id = member.person.id;
        if (m_ids.contains(id))
            continue;
        menu.addAction(medallion(Theme::current(), 64, 1, faceOf(member.person.player())),
                       withoutMnemonics(m_people.labelOf(id)), this,
                       [this, id, replaces] { take(id, replaces); });
    }
    menu.addAction(tr("Somebody New…"), this, [this, replaces] { addNewPerson(replaces); })
        ->setObjectName("newPerson");
}

void CrewRow::take(const QString &id, bool replaces)
{
    if (replaces)
        m_ids.clear();
    m_ids << id;
    refresh();
}

void CrewRow::addNewPerson(bool replaces)
{
    const QString current = m_people.current().person.id;
    m_people.keep(current);
    if (!PeopleDialogs::add(this, m_people))
        return;
    take(QString(m_people.current().person.id), replaces);
    m_people.makeCurrent(current);
}

void CrewRow::refresh()
{
    // Another window may have merged or erased somebody.
    for (QString &id : m_ids)
        id = m_people.withId(id).person.id;
    m_ids.removeAll(QString());
    m_ids.removeDuplicates();
    if (m_ids.isEmpty())
        m_ids << m_people.current().person.id;

    const int line = fontMetrics().height();
    const Players members = crew();
    m_label->setText(tr("The crew:"));
    for (int place = 0; place < maxPlayers; ++place) {
        QPushButton *button = m_members[place];
        if (place >= m_ids.size() && button->hasFocus())
            m_members.front()->setFocus();
        button->setMenu(m_ids.size() == 1 && place == 0 ? m_swap : nullptr);
        button->setVisible(place < m_ids.size());
        const QString name = place < m_ids.size() ? m_people.labelOf(m_ids[place]) : QString();
        button->setText(withoutMnemonics(fontMetrics().elidedText(name, Qt::ElideRight, 6 * line))
                        + (m_ids.size() > 1 ? QStringLiteral(" ×") : QString()));
        nameAloud(button, m_ids.size() > 1 ? tr("Take %1 out of the crew").arg(name) : name);
        button->setIconSize(QSize(3, 3) * line / 2);
        if (place < m_ids.size())
            button->setIcon(portraitIcon(faceAt(members, place), line * 3 / 2, devicePixelRatio()));
    }
    m_add->setText(tr("Add"));
    nameAloud(m_add, tr("Add somebody to the crew"));
    m_add->setVisible(m_ids.size() < maxPlayers);
    emit changed();
}

} // namespace metro

#include "moc_crew_row.cpp"
