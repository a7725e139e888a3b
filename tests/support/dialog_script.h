#pragma once

#include <QMessageBox>
#include <QQueue>
#include <QTimer>

#include <functional>

namespace metro::test {

/// Answers modal dialogs in the order given. A dialog that nobody expects fails the test, and so
/// does an answer that is never asked for.
class DialogScript
{
public:
    using Answer = std::function<void(QDialog &)>;

    DialogScript();
    ~DialogScript();
    Q_DISABLE_COPY_MOVE(DialogScript)

    void expect(const Answer &answer) { m_answers.enqueue(answer); }
    void press(QMessageBox::StandardButton button);
    /// A warning, with nothing to choose.
    void acknowledge() { press(QMessageBox::Ok); }
    /// The first button of a message box that has words of its own.
    void confirm();
    /// The button with this @p text, without its mnemonic.
    void press(const QString &text);
    void chooseFile(const QString &path);
    /// What chooseFile() does, for a dialog that is open now.
    static void typeFile(QDialog &dialog, const QString &path);
    void cancel();
    /// For a test that cannot know which dialogs will come.
    void answerAllOthers(const Answer &answer) { m_fallback = answer; }

    /// Leaves all dialogs to the script of another window.
    void stop() { m_timer.stop(); }
    bool isDone() const { return m_answers.isEmpty(); }
    /// The text of each message box so far.
    const QStringList &messages() const { return m_messages; }

private:
    void answerOpenDialog();

    QTimer m_timer;
    QQueue<Answer> m_answers;
    Answer m_fallback;
    QStringList m_messages;
};

} // namespace metro::test
