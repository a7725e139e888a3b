#include "tests/support/test_window.h"

#include "ui/common/speech.h"
#include "ui/panels/hand_view.h"

#include "core/engine/computer.h"
#include "core/storage/library/games.h"
#include "ui/panels/table_widget.h"
#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QStyleHints>
#include <QTest>

namespace metro::test {

namespace {

void collectTexts(const QAccessibleInterface &node, QStringList &texts)
{
    texts << node.text(QAccessible::Name) << node.text(QAccessible::Description);
    // The children of item views are cached past a reset, so their models are read directly.
    if (const auto *view = qobject_cast<QAbstractItemView *>(node.object())) {
        const QAbstractItemModel &model = *view->model();
        for (int row = 0; row < model.rowCount(); ++row)
            texts << model.index(row, 0).data().toString();
        return;
    }
    for (int index = 0; index < node.childCount(); ++index) {
        if (const QAccessibleInterface *child = node.child(index))
            collectTexts(*child, texts);
    }
}

Library &opened(Library &library)
{
    library.catchUp();
    return library;
}

} // namespace

TestWindow::TestWindow(const QString &home, const QString &file, Start where, Dialogs dialogs)
    : m_home(home.isEmpty() ? m_scratch.path() : home)
    , m_library({path("data"), path("settings.ini")})
    , m_preferences(opened(m_library))
    , m_session(m_library, m_preferences)
    , m_window(m_session, m_languages)
{
    if (dialogs == LeavesDialogs)
        m_dialogs.stop();
    // Keys come at once here, but each one is meant. See doubleKey().
    QGuiApplication::styleHints()->setKeyboardInputInterval(0);
    QObject::connect(&Speech::instance(), &Speech::said, &m_window,
                     [this](const QString &text) { m_heard << text; });
    m_languages.use(m_preferences.language());
    m_preferences.choose(settings::animation, "off");
    m_window.resize(1000, 700);
    m_window.start(file);
    if (where == GoesToTheTable)
        m_window.findChild<PageStack *>()->showGame();
    if (!QApplication::activeModalWidget())
        settle();
}

TestWindow::TestWindow(const SavedGame &game)
    : TestWindow(QString())
{
    start({game});
    model().setModified(false);
    emit m_session.document().changed();
}

std::vector<Game> TestWindow::games()
{
    return m_library.ask(
        [](Database &db) { return library::gamesWithIds(db, library::gameIds(db)); });
}

Member TestWindow::member(const QString &name)
{
    m_library.catchUp();
    const auto nameOf = [](const Member &one) { return one.person.name; };
    const std::span<const Member> all = m_session.people().all();
    if (std::ranges::count(all, name, nameOf) == 1)
        return *std::ranges::find(all, name, nameOf);
    QTest::qFail(qUtf8Printable(QStringLiteral("Not exactly one person is called ") + name),
                 __FILE__, __LINE__);
    return {};
}

Person TestWindow::addPerson(const QString &name)
{
    Person person{newId(), name, portraitFor(name)};
    m_session.people().add(person);
    m_session.people().makeCurrent(person.id);
    return person;
}

void TestWindow::start(const Game &game)
{
    QVERIFY(m_session.play(game));
    settle();
}

void TestWindow::playUntil(int tiles)
{
    const QObject playing;
    m_session.computers().holdFor(playing);
    while (position().tilesLaid() < tiles && !model().isOver())
        model().play(model().view(position().turn()).legalMoves().front());
    settle();
}

void TestWindow::settle()
{
    if (!QApplication::activeModalWidget() && !m_window.isActiveWindow())
        m_window.activateWindow();
    catchUp();
}

void TestWindow::catchUp()
{
    // A change of text asks for a layout, which may ask its parent for one. A change in the library
    // leads to a query, and its answer to another.
    for (int pass = 0; pass < 3; ++pass) {
        m_library.catchUp();
        QCoreApplication::processEvents();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QString TestWindow::text(const char *labelName)
{
    const QLabel *label = find<QLabel>(labelName);
    if (!label)
        QTest::qFail(labelName, __FILE__, __LINE__);
    return label ? label->text() : QString();
}

PlayerRow &TestWindow::playerRow(Seat seat)
{
    const QList<PlayerRow *> rows = find<TableWidget>()->findChildren<PlayerRow *>();
    return **std::ranges::find(rows, seat, &PlayerRow::seat);
}

QString TestWindow::status()
{
    const auto *effects = find<EffectList>();
    return effects && effects->isPointing() ? effects->accessibleName() : QString();
}

void TestWindow::set(const char *key, const char *word)
{
    choose("settings");
    if (auto *box = find<QComboBox>(key))
        box->setCurrentIndex(box->findData(QString::fromLatin1(word)));
    else
        press(key);
    press("leave");
}

void TestWindow::choose(const char *actionName)
{
    QVERIFY2(action(actionName).isEnabled(), actionName);
    action(actionName).trigger();
    settle();
}

void TestWindow::press(const char *buttonName)
{
    // A layout shows a new widget only on the next turn of the event loop.
    if (!find(buttonName))
        settle();
    QWidget *button = find(buttonName);
    QVERIFY2(button && button->isEnabled(), buttonName);
    // A box to tick takes a click only on itself or on its text.
    const int x = qobject_cast<QPushButton *>(button) ? button->width() / 2 : button->height() / 2;
    QTest::mouseClick(button, Qt::LeftButton, {}, {x, button->height() / 2});
    settle();
}

void TestWindow::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
    settle();
}

void TestWindow::doubleKey(Qt::Key key)
{
    QGuiApplication::styleHints()->setKeyboardInputInterval(std::numeric_limits<int>::max());
    // Another key first, so that the first press is no repeat of an earlier one.
    for (const Qt::Key pressed : {Qt::Key_Shift, key, key}) {
        QWindow *window = QGuiApplication::focusWindow();
        QTest::keyClick(window ? window : m_window.windowHandle(), pressed);
        settle();
    }
    QGuiApplication::styleHints()->setKeyboardInputInterval(0);
}

QString TestWindow::heard()
{
    settle();
    return std::exchange(m_heard, {}).join(u' ');
}

void TestWindow::holdKey(Qt::Key key, Qt::KeyboardModifiers modifiers, int repeats)
{
    const auto send = [&](bool isPress, bool isRepeat) {
        QWindow *window = QGuiApplication::focusWindow();
        window = window ? window : m_window.windowHandle();
        // Unlike QTest::keyPress(), it can repeat. Shortcuts see these keys too.
        qt_handleKeyEvent(window, isPress ? QEvent::KeyPress : QEvent::KeyRelease, key, modifiers,
                          {}, isRepeat);
        settle();
    };
    send(true, false);
    for (int repeat = 0; repeat < repeats; ++repeat) {
        send(false, true);
        send(true, true);
    }
    send(false, false);
}

void TestWindow::doubleClick(QWidget &widget, std::optional<QPoint> position)
{
    const QPoint global = widget.mapToGlobal(position.value_or(widget.rect().center()));
    const QPointer<QWindow> first = widget.window()->windowHandle();
    for (int click = 0; click < 2; ++click) {
        QWindow *window = first && first->isVisible() ? first.data() : m_window.windowHandle();
        const QPointF local = window->mapFromGlobal(global);
        for (const bool isPress : {true, false}) {
            // Not QTest::mouseClick(), which moves its clock on so that no two clicks make a pair.
            qt_handleMouseEvent(window, local, global, isPress ? Qt::LeftButton : Qt::NoButton,
                                Qt::LeftButton,
                                isPress ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, {},
                                QTest::lastMouseTimestamp += 50);
        }
        settle();
    }
    QTest::lastMouseTimestamp += 10 * QApplication::doubleClickInterval();
}

void TestWindow::doubleClick(Square square)
{
    doubleClick(board(), board().rectOf(square).center());
}

void TestWindow::pointAt(QPointF scenePoint)
{
    const QPointF local = board().mapFromScene(scenePoint);
    QMouseEvent move(QEvent::MouseMove, local, board().mapToGlobal(local), {}, {}, {});
    QCoreApplication::sendEvent(board().viewport(), &move);
}

void TestWindow::hover(Square square)
{
    pointAt(geometry::rectOf(square).center());
}

void TestWindow::click(Square square, Qt::MouseButton button)
{
    QTest::mouseClick(board().viewport(), button, {}, board().rectOf(square).center());
    settle();
}

void TestWindow::playByMouse(const Move &move)
{
    if (find("reveal"))
        press("reveal");
    if (move.isDraw) {
        press("draw");
        return;
    }
    const TurnController &shown = board().turn();
    const Hand tiles = shown.tiles();
    auto *hand = find<HandView>();
    const auto slot =
        static_cast<int>(std::find(tiles.begin(), tiles.end(), move.tile) - tiles.begin());
    QTest::mouseClick(hand, Qt::LeftButton, {}, hand->slotRect(slot).center());
    for (int turns = 0; turns < sideCount && shown.turns() != move.turns; ++turns)
        click(move.square, Qt::RightButton);
    click(move.square);
}

void TestWindow::playByKeyboard(const Move &move)
{
    key(Qt::Key_Space);
    if (move.isDraw) {
        key(Qt::Key_D);
        return;
    }
    for (int tries = 0; tries < maxHandSize && turn().placementAt(0).tile != move.tile; ++tries)
        key(Qt::Key_T);
    for (int turns = 0; turns < move.turns; ++turns)
        key(Qt::Key_R);
    key(Qt::Key_N);
    for (int steps = 0; steps < 2 * boardSize && board().cursorSquare() != move.square; ++steps) {
        const int down = rowOf(move.square) - rowOf(board().cursorSquare());
        if (down != 0)
            key(down > 0 ? Qt::Key_Down : Qt::Key_Up);
        else
            key(move.square > board().cursorSquare() ? Qt::Key_Right : Qt::Key_Left);
    }
    key(Qt::Key_Return);
}

void TestWindow::chooseFromPeopleMenu(const char *name)
{
    QMenu *menu = find<QPushButton>("person")->menu();
    menu->popup({});
    menu->hide();
    menu->findChild<QAction *>(QString::fromLatin1(name))->trigger();
    settle();
}

void TestWindow::openMyPage()
{
    choose("home");
    chooseFromPeopleMenu("myPage");
}

void TestWindow::finishAs(Level level, const std::function<void()> &afterMove)
{
    const QObject playing;
    m_session.computers().holdFor(playing);
    while (!position().isOver()) {
        const Seat seat = position().turn();
        model().play(
            chooseMove(model().view(seat), model().players()[seat].computer.value_or(level), 1));
        afterMove();
    }
    settle();
}

void TestWindow::editPerson(const DialogScript::Answer &steps)
{
    m_dialogs.expect(steps);
    press("editPerson");
}

void TestWindow::erasePerson()
{
    editPerson([this](QDialog &dialog) {
        m_dialogs.confirm();
        dialog.findChild<QAbstractButton *>(QStringLiteral("erasePerson"))->click();
    });
}

void TestWindow::openPuzzles()
{
    choose("home");
    press("practice");
    press("puzzles");
}

void TestWindow::savePdf(const char *name)
{
    choose("print");
    m_dialogs.chooseFile(path(name));
    press("savePdf");
    press("leave");
}

void TestWindow::resize(int width, int height)
{
    m_window.resize(width, height);
    settle();
}

QImage TestWindow::screen()
{
    settle();
    return m_window.grab().toImage();
}

QString TestWindow::referenceText()
{
    settle();
    QStringList texts;
    for (QLabel *label : find<QDialog>()->findChildren<QLabel *>(QStringLiteral("paragraph")))
        texts << QAccessible::queryAccessibleInterface(label)->text(QAccessible::Name);
    return texts.join(u'\n');
}

QStringList TestWindow::allTexts()
{
    QStringList texts{m_window.windowTitle()};
    collectTexts(*QAccessible::queryAccessibleInterface(&m_window), texts);
    const QList<QWidget *> widgets = m_window.findChildren<QWidget *>();
    for (const QWidget *widget : widgets)
        texts << widget->toolTip();
    const QList<QAction *> actions = m_window.findChildren<QAction *>();
    for (const QAction *entry : actions)
        texts << entry->text() << entry->toolTip();
    texts.removeAll(QString());
    return texts;
}

} // namespace metro::test
