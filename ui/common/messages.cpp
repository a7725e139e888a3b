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

bool confirm(QWidget *parent, const QString &text, const QString &action)
{
    PlainBox box(parent, QMessageBox::Warning, text, QMessageBox::Cancel);
    const QPushButton *yes = box.addButton(action, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

} // namespace metro::messages
