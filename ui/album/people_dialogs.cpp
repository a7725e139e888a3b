#include "ui/album/people_dialogs.h"

#include "core/game/plain_text.h"
#include "core/model/people.h"
#include "ui/album/people_list.h"
#include "ui/common/buttons.h"
#include "ui/common/labels.h"
#include "ui/common/messages.h"
#include "ui/common/name_edit.h"
#include "ui/common/picture_picker.h"
#include "ui/common/portrait.h"
#include "ui/common/sizing.h"

#include <QBoxLayout>
#include <QDialog>

namespace metro {

namespace {

/// A title over a column of parts.
class TitledDialog : public QDialog
{
public:
    TitledDialog(const QString &title, QWidget *parent)
        : QDialog(parent)
    {
        setWindowTitle(title);
        QLabel *label = titleLabel();
        label->setText(title);
        (new QVBoxLayout(this))->addWidget(label);
    }
};

// Each dialog has its own class, so that every_page_test can tell that it was opened.
class NewPersonDialog : public TitledDialog
{
public:
    using TitledDialog::TitledDialog;
};

class PersonDialog : public TitledDialog
{
public:
    using TitledDialog::TitledDialog;

    /// Results of exec(), beside Accepted and Rejected.
    static constexpr int wantsMerge = 2;
    static constexpr int wantsErase = 3;
};

class MergeDialog : public TitledDialog
{
public:
    using TitledDialog::TitledDialog;
};

} // namespace

bool PeopleDialogs::add(QWidget *parent, People &people)
{
    NewPersonDialog dialog(tr("Who is playing?"), parent);
    auto *name = new NameEdit;
    name->setAccessibleName(tr("Name"));
    name->setPlaceholderText(tr("Name"));
    QLayout *layout = dialog.layout();
    IndexSet taken;
    for (const Member &member : people.all())
        taken.insert(member.person.portrait % portraitCount);
    Person newcomer{newId(), {}, portraitFor({}, taken)};
    auto *portraits = new PicturePicker(PicturePicker::Kind::Portraits, portraitCount / 2);
    portraits->setPresent(newcomer.portrait);
    QObject::connect(portraits, &PicturePicker::picked,
                     [&newcomer](int index) { newcomer.portrait = index; });
    layout->addWidget(name);
    layout->addWidget(portraits);
    layout->addWidget(dialogButtons(&dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    if (dialog.exec() != QDialog::Accepted || plainName(name->text()).isEmpty())
        return false;

    newcomer.name = name->text();
    people.add(newcomer);
    people.makeCurrent(newcomer.id);
    return true;
}

void PeopleDialogs::edit(QWidget *parent, People &people, const QString &id)
{
    const Person before = people.withId(id).person;
    PersonDialog dialog(tr("Name and Portrait"), parent);
    auto *field = new NameEdit(before.name);
    field->setObjectName("personName");
    field->setAccessibleName(tr("Name"));
    field->setPlaceholderText(tr("Name"));
    int portrait = before.portrait;
    auto *portraits = new PicturePicker(PicturePicker::Kind::Portraits, portraitCount / 2);
    portraits->setPresent(portrait % portraitCount);
    QObject::connect(portraits, &PicturePicker::picked,
                     [&portrait](int index) { portrait = index; });
    auto *layout = static_cast<QBoxLayout *>(dialog.layout());
    layout->addWidget(field);
    layout->addWidget(portraits);
    auto *others = new QHBoxLayout;
    layout->addLayout(others);
    const auto addOther = [&](const char *name, const QString &text, int result) {
        QPushButton *button = panelButton(name);
        button->setText(text);
        button->setAutoDefault(false);
        others->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, &dialog,
                         [&dialog, result] { dialog.done(result); });
    };
    if (people.all().size() > 1)
        addOther("mergePerson", tr("Merge…"), PersonDialog::wantsMerge);
    addOther("erasePerson", tr("Erase…"), PersonDialog::wantsErase);
    layout->addWidget(dialogButtons(&dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));

    const int result = dialog.exec();
    if (result == PersonDialog::wantsMerge)
        merge(parent, people, before.id);
    else if (result == PersonDialog::wantsErase)
        erase(parent, people, before.id);
    if (result != QDialog::Accepted)
        return;
    // Only what was changed here is written, so that another window's change stays.
    const QString name = field->text();
    if (name != before.name && !plainName(name).isEmpty()
        && mayRename(parent, people, before.id, name))
        people.edit(before.id, [name](Person &person) { person.name = name; });
    if (portrait != before.portrait)
        people.edit(before.id, [portrait](Person &person) { person.portrait = portrait; });
}

void PeopleDialogs::merge(QWidget *parent, People &people, const QString &id)
{
    MergeDialog dialog(tr("Merge Two People"), parent);
    auto *list = new PeopleList("others");
    list->setIconSize(QSize(2, 2) * list->fontMetrics().height());
    const std::vector<Member> members(people.all().begin(), people.all().end());
    for (const Member &member : members) {
        if (member.person.id == id || people.haveSharedAGame(id, member.person.id))
            continue;
        auto *item =
            new QListWidgetItem(medallion(Theme::current(), 96, 1, faceOf(member.person.player())),
                                people.labelOf(member.person.id), list);
        item->setData(Qt::UserRole, member.person.id);
    }
    if (list->count() == 0) {
        delete list;
        messages::warn(parent, tr("There is nobody to merge with. Two people who have played in "
                                  "the same game cannot be one person."));
        return;
    }
    QLabel *words = plainLabel();
    words->setText(tr("Is %1 here a second time? Choose the other one. Their games, stars, medals "
                      "and puzzles go to %1, and the rating is worked out again. This cannot be "
                      "undone.")
                       .arg(people.labelOf(id)));
    list->setAccessibleName(words->text());
    list->setMinimumHeight(3 * list->fontMetrics().height());
    QDialogButtonBox *buttons = dialogButtons(&dialog, QDialogButtonBox::Cancel);
    QPushButton *accept = buttons->addButton(tr("&Merge"), QDialogButtonBox::AcceptRole);
    accept->setObjectName("merge");
    accept->setEnabled(false);
    QObject::connect(list, &QListWidget::itemSelectionChanged, accept,
                     [=] { accept->setEnabled(!list->selectedItems().isEmpty()); });
    QLayout *layout = dialog.layout();
    for (QWidget *part : QWidgetList{words, list, buttons})
        layout->addWidget(part);
    resizeInLines(&dialog, {26, 22});
    if (dialog.exec() != QDialog::Accepted)
        return;
    people.merge(list->currentItem()->data(Qt::UserRole).toString(), id);
}

void PeopleDialogs::mergeNamesake(QWidget *parent, People &people, const QString &added,
                                  const QString &known)
{
    if (people.withId(added).person.id == people.withId(known).person.id
        || people.haveSharedAGame(added, known))
        return;
    const QString question =
        tr("The backup has brought somebody called %1, and that name was here "
           "already. Are they the same person? Merging them cannot be undone.");
    if (!messages::confirm(parent, question.arg(people.labelOf(known)), tr("&Merge"),
                           tr("&Keep Both")))
        return;
    people.merge(added, known);
}

void PeopleDialogs::erase(QWidget *parent, People &people, const QString &id)
{
    const QString question = tr(
        "Erase %1, with their rating, medals and puzzles? Their games go too, finished or not, "
        "unless another person played in them. There, only the name goes.\n\n"
        "This cannot be undone. Backups that you have made, saved games and the files of earlier "
        "versions of Metro still hold the name.");
    if (!messages::confirm(parent, question.arg(people.labelOf(id)), tr("&Erase")))
        return;
    people.erase(id);
}

bool PeopleDialogs::mayRename(QWidget *parent, const People &people, const QString &id,
                              const QString &name)
{
    const auto isNamesake = [&](const Member &other) {
        return other.person.id != id
               && plainName(other.person.name).compare(plainName(name), Qt::CaseInsensitive) == 0;
    };
    const QString question = tr("Somebody else is already called %2. Rename %1 all the same? They "
                                "stay two people, and each keeps their own games.");
    return std::ranges::none_of(people.all(), isNamesake)
           || messages::confirm(parent, question.arg(people.labelOf(id), printable(name)),
                                tr("&Rename"));
}

} // namespace metro
