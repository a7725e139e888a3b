#include "tests/support/dialog_script.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>

namespace metro::test {

DialogScript::DialogScript()
{
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { answerOpenDialog(); });
    m_timer.start(2);
}

void DialogScript::answerOpenDialog()
{
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog)
        return;
    if (const auto *box = qobject_cast<QMessageBox *>(dialog))
        m_messages << box->text();
    if (m_answers.isEmpty())
        dialog->close();
    else
        m_answers.dequeue()(*dialog);
}

void DialogScript::press(QMessageBox::StandardButton button)
{
    expect(
        [button](QDialog &dialog) { dynamic_cast<QMessageBox &>(dialog).button(button)->click(); });
}

void DialogScript::confirm()
{
    expect([](QDialog &dialog) {
        const auto &box = dynamic_cast<QMessageBox &>(dialog);
        const QList<QAbstractButton *> buttons = box.buttons();
        for (QAbstractButton *button : buttons) {
            if (box.standardButton(button) == QMessageBox::NoButton)
                button->click();
        }
    });
}

void DialogScript::chooseFile(const QString &path)
{
    expect([path](QDialog &dialog) {
        dialog.findChild<QLineEdit *>(QStringLiteral("fileNameEdit"))->setText(path);
        dialog.accept();
    });
}

void DialogScript::cancel()
{
    expect([](QDialog &dialog) { dialog.close(); });
}

} // namespace metro::test
