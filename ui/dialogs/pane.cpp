#include "ui/dialogs/pane.h"

#include "ui/common/fitted_label.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"

#include <QComboBox>
#include <QGridLayout>

namespace metro {

void Pane::keepFresh(const TablePlan &plan, const std::function<void()> &refresh)
{
    connect(&plan, &TablePlan::changed, this, refresh);
    connect(this, &Pane::changed, this, refresh);
    followLanguageAndLook(this, refresh);
}

void Pane::Field::setTexts(const QString &title, const QString &sentence) const
{
    label->setText(title);
    note->setText(sentence);
    describeAloud(label->buddy(), sentence);
}

QGridLayout &Pane::createForm()
{
    const int line = fontMetrics().height();
    auto *column = new QVBoxLayout(this);
    auto *form = new QGridLayout;
    column->setContentsMargins(line / 2, 0, 0, 0);
    column->addLayout(form);
    column->addStretch();
    form->setHorizontalSpacing(line * 2 / 3);
    form->setVerticalSpacing(line / 6);
    form->setColumnMinimumWidth(0, 7 * line);
    form->setColumnStretch(2, 1);
    return *form;
}

Pane::Field Pane::addField(QGridLayout &form, QWidget *control, QWidget *extra) const
{
    const Field field{new QLabel, createNote(2.05)};
    const int row = form.count() == 0 ? 0 : form.rowCount();
    field.label->setBuddy(control);
    control->setFixedWidth(16 * fontMetrics().height());
    auto *rest = new QHBoxLayout;
    rest->setSpacing(form.horizontalSpacing());
    if (extra)
        rest->addWidget(extra);
    rest->addWidget(field.note, 1);
    form.addWidget(field.label, row, 0);
    form.addWidget(control, row, 1);
    form.addLayout(rest, row, 2);
    return field;
}

QComboBox *Pane::createChoice(const char *name, int count, int current) const
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->addItems(QStringList(count));
    box->setCurrentIndex(current);
    connect(box, &QComboBox::currentIndexChanged, this, &Pane::changed);
    return box;
}

void Pane::setEntries(QComboBox &box, const QStringList &texts)
{
    const QSignalBlocker blocker(box);
    while (box.count() > texts.size())
        box.removeItem(box.count() - 1);
    while (box.count() < texts.size())
        box.addItem({});
    for (int index = 0; index < texts.size(); ++index)
        box.setItemText(index, texts[index]);
}

QLabel *Pane::createNote(qreal lines)
{
    return new FittedLabel(FittedLabel::Face::Text, lines);
}

} // namespace metro
