#pragma once

#include "tests/support/platform.h"
#include "tests/support/test_window.h"

#include <QCryptographicHash>

#include <variant>

namespace metro::test {

/// Random input on two real windows that share a library, whose disk keeps failing. It waits for
/// all background work after each step, so the same seed always gives the same run.
class Monkey
{
public:
    explicit Monkey(std::uint64_t seed);
    ~Monkey();
    Q_DISABLE_COPY_MOVE(Monkey)

    void step();
    /// Ends any fault, and lets both windows write what they owe.
    void mendDisk();

    TestWindow &inFront() { return *m_windows[m_inFront]; }
    const std::array<std::unique_ptr<TestWindow>, 2> &windows() const { return m_windows; }

    /// What has happened since the last call that may rightly take games or rewards away.
    struct Causes {
        /// A game was deleted, or somebody erased or merged.
        bool removal = false;
        bool restore = false;
    };
    Causes takeCauses() { return std::exchange(m_causes, {}); }
    /// By id, each game as it was after its last new move since the last call.
    QHash<QString, SavedGame> takePlayed() { return std::exchange(m_played, {}); }
    /// The ids of the ladder duels that have ended on a table.
    const QSet<QString> &endedDuels() const { return m_endedDuels; }

    /// How often each page and dialog was met, and how many moves and faults there were.
    const QMap<QString, int> &tally() const { return m_tally; }
    /// Stands for all that has been on the tables so far.
    QByteArray fingerprint() const { return m_trace.result(); }

private:
    template <typename T>
    T oneOf(std::initializer_list<T> choices)
    {
        return choices.begin()[m_random.below(static_cast<int>(choices.size()))];
    }
    template <typename T>
    T *oneIn(const QList<T *> &choices)
    {
        return choices.isEmpty() ? nullptr
                                 : choices[m_random.below(static_cast<int>(choices.size()))];
    }

    bool hasFault() const { return m_fault.index() != 0; }
    void changeFault();
    void startWindow(std::unique_ptr<TestWindow> &window);
    void waitForAll();

    void act(TestWindow &w);
    void playOnBoard(TestWindow &w);
    void chooseFromMenus(TestWindow &w);
    void visitAPerson(TestWindow &w);
    void openAFile(TestWindow &w);
    /// Uses one control of @p area. In a dialog it leaves out those that would close it.
    void useAControl(QWidget &area);
    void useMenu(QMenu &menu);
    void answer(QDialog &dialog);
    void answerFileDialog(QDialog &dialog);

    Random m_random;
    QTemporaryDir m_home;
    std::array<std::unique_ptr<TestWindow>, 2> m_windows;
    int m_inFront = 0;
    DialogScript m_dialogs;
    /// The last one holds the library's lock.
    std::variant<std::monostate, FullDisk, FailingCall, Database> m_fault;
    /// By suffix, the files that the windows were asked to write.
    QMap<QString, QStringList> m_files;
    int m_names = 0;
    Causes m_causes;
    QHash<QString, SavedGame> m_played;
    QSet<QString> m_endedDuels;
    QMap<QString, int> m_tally;
    QCryptographicHash m_trace{QCryptographicHash::Sha256};
};

} // namespace metro::test
