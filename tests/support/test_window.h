#pragma once

#include "core/text/languages.h"
#include "tests/support/dialog_script.h"
#include "ui/board/board_view.h"
#include "ui/panels/player_row.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>

namespace metro::test {

/// The real window with everything behind it, driven as a user would. Animation starts off.
class TestWindow
{
public:
    enum Start : std::uint8_t { GoesToTheTable, StaysHome };
    /// Only one script can answer the dialogs of a program.
    enum Dialogs : std::uint8_t { AnswersDialogs, LeavesDialogs };

    /// As the program starts, with its settings and data in @p home, or else in a new folder. It
    /// is given @p file to open.
    explicit TestWindow(const QString &home = {}, const QString &file = {},
                        Start where = GoesToTheTable, Dialogs dialogs = AnswersDialogs);
    explicit TestWindow(const SavedGame &game);

    const QString &home() const { return m_home; }
    QString path(const char *name) const { return m_home + u'/' + QString::fromUtf8(name); }
    Preferences &preferences() { return m_preferences; }
    Library &library() { return m_library; }
    Session &session() { return m_session; }
    GameModel &model() { return m_session.model(); }
    TurnController &turn() { return m_session.turn(); }
    const Position &position() { return model().position(); }
    MainWindow &window() { return m_window; }
    DialogScript &dialogs() { return m_dialogs; }

    /// What the library holds now, the oldest first.
    std::vector<Game> games();
    /// The one person of that name.
    Member member(const QString &name);
    /// Adds somebody, who becomes the current person.
    Person addPerson(const QString &name);
    /// Puts it on the table, with no question.
    void start(const Game &game);

    /// The visible widget of this type and name, or null.
    template <typename Widget = QWidget>
    Widget *find(const char *name = nullptr)
    {
        const auto widgets =
            m_window.findChildren<Widget *>(name ? QString::fromLatin1(name) : QString());
        const auto found = std::find_if(widgets.begin(), widgets.end(),
                                        [](const Widget *w) { return w->isVisible(); });
        return found == widgets.end() ? nullptr : *found;
    }
    BoardView &board() { return *find<BoardView>(); }
    PlayerRow &playerRow(Seat seat);
    QAction &action(const char *name)
    {
        return *m_window.findChild<QAction *>(QString::fromLatin1(name));
    }
    QString text(const char *labelName);
    QString status();

    /// These fail the test if the entry or button is not there to be used.
    void choose(const char *actionName);
    void press(const char *buttonName);
    /// On the Settings page: picks the choice of this @p word, or else flips the switch.
    void set(const char *key, const char *word = nullptr);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Two presses within the interval of a slip, however slow the machine is.
    void doubleKey(Qt::Key key);
    /// A press, then @p repeats of it as a keyboard sends them, and the release.
    void holdKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int repeats = 5);
    /// Through the window, so the second click meets whatever the first has put in its place.
    void doubleClick(QWidget &widget, std::optional<QPoint> position = {});
    void doubleClick(Square square);
    void pointAt(QPointF scenePoint);
    void hover(Square square);
    void click(Square square, Qt::MouseButton button = Qt::LeftButton);
    /// Reveals, picks, rotates and lays, or draws.
    void playByMouse(const Move &move);
    void playByKeyboard(const Move &move);
    /// Plays any legal moves for all seats, with no widget, until so many tiles lie on the board.
    void playUntil(int tiles = tileCount);
    /// To the end, with each person playing as @p level would, and no wait for the computer's pace.
    void finishAs(
        Level level, const std::function<void()> &afterMove = [] {});
    /// The page of the current person.
    void openMyPage();
    /// Takes the @p steps in the dialog of the person whose page is open.
    void editPerson(const DialogScript::Answer &steps);
    /// With a yes to the question that follows.
    void erasePerson();
    void openPuzzles();
    /// From the menu of people on the home screen.
    void chooseFromPeopleMenu(const char *name);

    /// Through the page for printing, which it then leaves.
    void savePdf(const char *name);

    void resize(int width, int height);

    /// Lets pending events and layouts run, and the library catch up.
    void settle();
    /// The same, but the window does not come to the front.
    void catchUp();
    QImage screen();
    /// Every text that the window shows, offers as a tooltip or gives to a screen reader.
    QStringList allTexts();
    /// The paragraphs of the rules, the legend or the keys, as a screen reader gets them.
    QString referenceText();
    /// What has been given to speak() since the last call.
    QString heard();

private:
    QTemporaryDir m_scratch;
    QString m_home;
    Library m_library;
    Preferences m_preferences;
    Languages m_languages;
    Session m_session;
    QStringList m_heard;
    MainWindow m_window;
    DialogScript m_dialogs;
};

} // namespace metro::test
