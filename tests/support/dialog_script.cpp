#include "tests/support/dialog_script.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QTest>

namespace metro::test {

namespace {

void refuse(QDialog &dialog, const char *why)
{
    const QString text = dialog.windowTitle() + u' ' + dialog.property("text").toString();
    dialog.reject();
    QFAIL(qUtf8Printable(QLatin1StringView(why) + QStringLiteral(": ") + text));
}

void clickOrRefuse(QDialog &dialog, QMessageBox::StandardButton wanted)
{
    const auto *box = qobject_cast<QMessageBox *>(&dialog);
    const QList<QAbstractButton *> buttons = box ? box->buttons() : QList<QAbstractButton *>();
    for (QAbstractButton *button : buttons) {
        if (box->standardButton(button) == wanted) {
            button->click();
            return;
        }
    }
    refuse(dialog, "The dialog lacks the expected button");
}

} // namespace

DialogScript::DialogScript()
    : m_fallback([](QDialog &dialog) { refuse(dialog, "Nobody expected this dialog"); })
{
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { answerOpenDialog(); });
    m_timer.start(2);
}

DialogScript::~DialogScript()
{
    if (!isDone() && !QTest::currentTestFailed())
        QTest::qFail("An expected dialog never came", __FILE__, __LINE__);
}

void DialogScript::answerOpenDialog()
{
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    // A sign that the window is waiting goes away by itself.
    if (!dialog || qobject_cast<QProgressDialog *>(dialog))
        return;
    if (const auto *box = qobject_cast<QMessageBox *>(dialog))
        m_messages << box->text();
    (m_answers.isEmpty() ? m_fallback : m_answers.dequeue())(*dialog);
}

void DialogScript::press(QMessageBox::StandardButton button)
{
    expect([button](QDialog &dialog) { clickOrRefuse(dialog, button); });
}

void DialogScript::press(const QString &text)
{
    expect([text](QDialog &dialog) {
        for (QPushButton *button : dialog.findChildren<QPushButton *>()) {
            if (button->text().remove(u'&') == text) {
                button->click();
                return;
            }
        }
        refuse(dialog, "The dialog lacks the expected button");
    });
}

void DialogScript::confirm()
{
    press(QMessageBox::NoButton);
}

void DialogScript::typeFile(QDialog &dialog, const QString &path)
{
    auto *name = dialog.findChild<QLineEdit *>(QStringLiteral("fileNameEdit"));
    if (!name) {
        refuse(dialog, "A file dialog was expected");
        return;
    }
    // A proposed file that the dialog has already found and selected would win over the text.
    dialog.findChild<QAbstractItemView *>(QStringLiteral("listView"))->clearSelection();
    name->setText(path);
    dialog.accept();
}

void DialogScript::chooseFile(const QString &path)
{
    expect([path](QDialog &dialog) { typeFile(dialog, path); });
}

void DialogScript::cancel()
{
    expect([](QDialog &dialog) { dialog.close(); });
}

} // namespace metro::test
