#pragma once

#include <QMessageBox>
#include <QQueue>
#include <QTimer>

namespace metro::test {

/// Answers modal dialogs in the order given. One that nobody expects is rejected.
class DialogScript
{
public:
    DialogScript();

    void expect(const std::function<void(QDialog &)> &answer) { m_answers.enqueue(answer); }
    void press(QMessageBox::StandardButton button);
    /// The button of a message box that has words of its own.
    void confirm();
    void chooseFile(const QString &path);
    void cancel();

    bool isDone() const { return m_answers.isEmpty(); }
    /// The text of each message box so far.
    const QStringList &messages() const { return m_messages; }

private:
    void answerOpenDialog();

    QTimer m_timer;
    QQueue<std::function<void(QDialog &)>> m_answers;
    QStringList m_messages;
};

} // namespace metro::test
