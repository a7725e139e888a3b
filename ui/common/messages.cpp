#include "ui/common/messages.h"

#include <QCoreApplication>
#include <QPushButton>

namespace metro::messages {

namespace {

class PlainBox : public QMessageBox
{
public:
    PlainBox(QWidget *parent, Icon icon, const QString &text, StandardButtons buttons)
        : QMessageBox(icon, QStringLiteral("Metro"), {}, buttons, parent)
    {
        setTextFormat(Qt::PlainText);
        setText(text);
    }
};

} // namespace

void warn(QWidget *parent, const QString &text)
{
    PlainBox(parent, QMessageBox::Warning, text, QMessageBox::Ok).exec();
}

void inform(QWidget *parent, const QString &text)
{
    PlainBox(parent, QMessageBox::Information, text, QMessageBox::Ok).exec();
}

int choose(QWidget *parent, const QString &text, const QStringList &actions)
{
    PlainBox box(parent, QMessageBox::Question, text, QMessageBox::Cancel);
    QList<QPushButton *> buttons;
    for (const QString &action : actions)
        buttons << box.addButton(action, QMessageBox::AcceptRole);
    box.setDefaultButton(buttons.first());
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

QMessageBox::StandardButton askToSave(QWidget *parent, const QString &text)
{
    PlainBox box(parent, QMessageBox::Question, text,
                 QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    // Qt's own French and Dutch for this button do not say what is at stake.
    box.button(QMessageBox::Discard)
        ->setText(QCoreApplication::translate("Messages", "Do&n’t Save"));
    box.setDefaultButton(QMessageBox::Save);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool confirm(QWidget *parent, const QString &text, const QString &action, const QString &refusal)
{
    PlainBox box(parent, QMessageBox::Warning, text, QMessageBox::Cancel);
    const QPushButton *yes = box.addButton(action, QMessageBox::AcceptRole);
    if (!refusal.isEmpty())
        box.button(QMessageBox::Cancel)->setText(refusal);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

} // namespace metro::messages
