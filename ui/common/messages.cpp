#include "ui/common/messages.h"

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

QMessageBox::StandardButton ask(QWidget *parent, const QString &text,
                                QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton preferred)
{
    PlainBox box(parent, QMessageBox::Question, text, buttons);
    box.setDefaultButton(preferred);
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
