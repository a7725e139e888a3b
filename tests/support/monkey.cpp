#include "tests/support/monkey.h"

#include "core/game/dice.h"
#include "core/storage/save_format.h"
#include "tests/support/games.h"
#include "tests/support/system.h"
#include "ui/album/album_page.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPrintDialog>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace metro::test {

namespace {

QWidget &shownPage(TestWindow &w)
{
    return *w.window().findChild<PageStack *>()->currentWidget();
}

QMenu *menuOf(QWidget *button)
{
    if (const auto *push = qobject_cast<QPushButton *>(button))
        return push->menu();
    const auto *tool = qobject_cast<QToolButton *>(button);
    return tool ? tool->menu() : nullptr;
}

bool isControl(const QWidget *widget)
{
    const auto isA = [widget](const char *type) { return widget->inherits(type); };
    return widget->isVisible() && widget->isEnabled()
           && std::ranges::any_of(
               std::array{"QAbstractButton", "QComboBox", "QLineEdit", "QAbstractItemView"}, isA);
}

} // namespace

Monkey::Monkey(std::uint64_t seed)
    : m_random(seed)
{
    dice().seed(static_cast<quint32>(seed));
    m_dialogs.answerAllOthers([this](QDialog &dialog) { answer(dialog); });
    for (std::unique_ptr<TestWindow> &window : m_windows)
        startWindow(window);
    waitForAll();
}

Monkey::~Monkey()
{
    m_fault.emplace<std::monostate>();
    m_windows = {};
}

void Monkey::startWindow(std::unique_ptr<TestWindow> &window)
{
    window.reset();
    window = std::make_unique<TestWindow>(m_home.path(), QString(), TestWindow::StaysHome,
                                          TestWindow::LeavesDialogs);
    window->session().progress().setClock([] { return QDate(2027, 3, 2); });
    const GameModel &model = window->model();
    QObject::connect(&model, &GameModel::extended, &model, [this, &model] {
        m_played.insert(model.saved().id, model.saved());
        ++m_tally[u"moves"_s];
    });
    QObject::connect(&window->session().document(), &GameDocument::changed, &model, [this, &model] {
        if (model.origin().kind == Origin::Kind::Ladder && model.hasEnded())
            m_endedDuels << model.saved().id;
    });
}

void Monkey::changeFault()
{
    const bool hadFault = hasFault();
    m_fault.emplace<std::monostate>();
    if (hadFault || !canStageFaults())
        return;
    ++m_tally[u"faults"_s];
    // Each window waits seconds for a lock, so that fault is rare.
    if (const int kind = m_random.below(60); kind == 0)
        m_fault.emplace<Database>(m_home.filePath(u"data/library.sqlite"_s)).run("BEGIN IMMEDIATE");
    else if (kind < 25)
        m_fault.emplace<FullDisk>(oneOf({10, 300, 5000}));
    else
        m_fault.emplace<FailingCall>(kind < 50 ? FailingCall::Sync : FailingCall::Rename);
}

void Monkey::mendDisk()
{
    m_fault.emplace<std::monostate>();
    waitForAll();
    waitForAll();
}

void Monkey::waitForAll()
{
    for (bool isBusy = true; isBusy;) {
        isBusy = false;
        for (const std::unique_ptr<TestWindow> &window : m_windows) {
            window->session().computers().setPace({});
            // A task that has ended may have an answer that starts the next.
            isBusy = isBusy || backgroundPool().activeThreadCount() > 0;
            backgroundPool().waitForDone();
            window->catchUp();
            const BoardView *board = window->find<BoardView>();
            const bool defends = shownPage(*window).inherits("metro::PuzzlePage")
                                 && board->turn().table().isComputersTurn();
            isBusy = isBusy || defends || window->session().computers().isAtWork()
                     || backgroundPool().activeThreadCount() > 0;
        }
    }
    inFront().settle();
}

void Monkey::step()
{
    const int roll = m_random.below(1000);
    if (roll < (hasFault() ? 80 : 15)) {
        changeFault();
    } else if (roll >= 980) {
        m_inFront = 1 - m_inFront;
    } else if (roll >= 976 && inFront().window().close()) {
        startWindow(m_windows[m_inFront]);
        ++m_tally[u"restarts"_s];
    } else if (roll == 975 && !hasFault() && m_random.below(4) == 0
               && QDir(inFront().path("data")).removeRecursively()) {
        ++m_tally[u"deleted data"_s];
    } else {
        act(inFront());
    }
    waitForAll();

    const QString page = QString::fromLatin1(shownPage(inFront()).metaObject()->className());
    ++m_tally[page];
    SavedGame game = inFront().model().saved();
    m_trace.addData(page.toUtf8() + QByteArray::number(game.cursor)
                    + QByteArray::number(game.stateAtCursor().position().score(0))
                    + QByteArray::number(inFront().session().people().current().rating.elo));
}

void Monkey::act(TestWindow &w)
{
    const int roll = m_random.below(100);
    if (w.find<BoardView>() && roll < 55) {
        playOnBoard(w);
    } else if (roll < 62) {
        const Qt::Key key =
            oneOf({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Space, Qt::Key_N,
                   Qt::Key_D, Qt::Key_R, Qt::Key_T, Qt::Key_L, Qt::Key_P, Qt::Key_G, Qt::Key_O,
                   Qt::Key_E, Qt::Key_A, Qt::Key_W, Qt::Key_U, Qt::Key_Escape});
        // On a page, Space could open a button's menu, which would wait for a hand to close it.
        if (key != Qt::Key_Space || w.window().findChild<PageStack *>()->showsGame())
            w.holdKey(key, {}, m_random.below(2) * 3);
    } else if (roll < 84) {
        useAControl(shownPage(w));
    } else if (roll < 97) {
        chooseFromMenus(w);
    } else if (roll < 98) {
        if (m_random.below(2) == 0)
            w.resize(800 + m_random.below(500), 540 + m_random.below(260));
        else
            visitAPerson(w);
    } else {
        openAFile(w);
    }
}

void Monkey::playOnBoard(TestWindow &w)
{
    const int roll = m_random.below(100);
    const SquareSet legal = w.board().turn().legalSquares();
    if (roll < 6 && w.window().findChild<PageStack *>()->showsGame()) {
        // Few games would ever end by clicks alone.
        w.playUntil(oneOf({w.position().tilesLaid() + 10, 58, tileCount}));
    } else if (roll < 20) {
        w.pointAt(QPointF(m_random.below(970) - 96, m_random.below(970) - 96));
    } else if (w.find("reveal") && roll < 70) {
        w.press("reveal");
    } else {
        const Square square = roll % 4 != 0 && !legal.empty()
                                  ? legal.nth(m_random.below(legal.size()))
                                  : m_random.below(squareCount);
        w.click(square, oneOf({Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton}));
    }
}

void Monkey::chooseFromMenus(TestWindow &w)
{
    // Quitting is a step of its own.
    static const QRegularExpression leftOut(u"^(quit|fullScreen|)$"_s);
    QList<QAction *> actions = w.window().findChildren<QAction *>();
    actions.removeIf([](const QAction *action) {
        return action->objectName().contains(leftOut) || action->objectName().startsWith(u"qt_")
               || action->objectName().startsWith(u"_q_");
    });
    QAction *action = m_random.below(3) == 0
                          ? oneIn(actions)
                          : &w.action(oneOf({"home", "home", "home", "undo", "undo", "redo",
                                             "games", "series", "resign", "changePlayers", "new",
                                             "playAgain", "settings", "print"}));
    if (!action->isEnabled())
        return;
    m_causes.restore = m_causes.restore || action == &w.action("restore");
    action->trigger();
    // The windows of reference open beside the game.
    for (QDialog *beside : w.window().findChildren<QDialog *>()) {
        if (beside->isVisible() && !beside->isModal()) {
            ++m_tally[QString::fromLatin1(beside->metaObject()->className())];
            beside->close();
        }
    }
}

/// Merging and erasing lie too deep for clicks at random.
void Monkey::visitAPerson(TestWindow &w)
{
    w.action("home").trigger();
    w.settle();
    if (!w.find("person"))
        return;
    w.chooseFromPeopleMenu("myPage");
    if (auto *edit = w.find<QAbstractButton>("editPerson"))
        edit->click();
}

void Monkey::openAFile(TestWindow &w)
{
    if (hasFault())
        return;
    Setup setup = people(minPlayers + m_random.below(5), allVariants()[m_random.below(18)]);
    for (Player &player : setup.players)
        player.computer =
            oneOf<std::optional<Level>>({{}, {}, {}, Level::Beginner, Level::Skilled});
    SavedGame game = randomGame(setup, m_random.next(), oneOf({m_random.below(tileCount + 1), 56}));
    game.cursor -= m_random.below(std::min(game.cursor, 3) + 1);
    w.window().openFile(put(w.path("next.metro"), SaveFormat::serialise(game)));
}

void Monkey::useMenu(QMenu &menu)
{
    emit menu.aboutToShow();
    if (QAbstractButton *picture = oneIn(menu.findChildren<QAbstractButton *>()))
        picture->click();
    else if (QAction *entry =
                 m_random.below(2) == 0 ? menu.actions().value(0) : oneIn(menu.actions()))
        entry->trigger();
}

void Monkey::useAControl(QWidget &area)
{
    // An animation or a timer would make the run depend on the clock.
    static const QStringList leftOut{u"animation"_s, u"turnTimer"_s, u"fillScreen"_s};
    QList<QWidget *> controls = area.findChildren<QWidget *>();
    controls.removeIf([](const QWidget *widget) {
        return !isControl(widget) || widget->parent()->inherits("QDialogButtonBox")
               || leftOut.contains(widget->objectName());
    });
    // Of a row of like buttons, such as the stops or the puzzles, only the first few are in the
    // draw.
    QHash<const QMetaObject *, int> alike;
    controls.removeIf([&alike](const QWidget *widget) {
        const auto *button = qobject_cast<const QAbstractButton *>(widget);
        return button != nullptr && button->group() != nullptr
               && widget->window()->inherits("QMainWindow") && ++alike[widget->metaObject()] > 3;
    });
    QWidget *control = oneIn(controls);
    if (!control)
        return;
    m_causes.removal = m_causes.removal
                       || QStringList{u"deleteGame"_s, u"erasePerson"_s, u"mergePerson"_s}.contains(
                           control->objectName());
    m_causes.restore = m_causes.restore || control->objectName() == u"restoreButton";
    if (QMenu *menu = menuOf(control)) {
        useMenu(*menu);
    } else if (auto *button = qobject_cast<QAbstractButton *>(control)) {
        button->click();
        if (auto *popup = qobject_cast<QMenu *>(QApplication::activePopupWidget())) {
            useMenu(*popup);
            popup->close();
        }
    } else if (auto *box = qobject_cast<QComboBox *>(control)) {
        // The strong opponents come last, and would only slow the run down.
        box->setCurrentIndex(m_random.below(std::min(box->count(), 4)));
    } else if (auto *field = qobject_cast<QLineEdit *>(control)) {
        field->selectAll();
        QTest::keyClicks(field, QString::number(m_random.below(3) == 0 ? m_random.below(m_names + 1)
                                                                       : ++m_names));
        emit field->editingFinished();
    } else if (auto *view = qobject_cast<QAbstractItemView *>(control)) {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          {30, 1 + m_random.below(std::max(1, view->height() - 1))});
    }
}

void Monkey::answerFileDialog(QDialog &dialog)
{
    const auto &files = static_cast<QFileDialog &>(dialog);
    const QString suffix = files.nameFilters().constFirst().section(u'*', -1).remove(u')');
    QStringList &known = m_files[suffix];
    QString path;
    if (files.acceptMode() == QFileDialog::AcceptSave)
        path = known.emplaceBack(m_home.filePath(QString::number(known.size()) + suffix));
    else if (!known.isEmpty())
        path =
            known[known.size() - 1 - m_random.below(std::min(static_cast<int>(known.size()), 3))];
    if (path.isEmpty() || (files.acceptMode() == QFileDialog::AcceptOpen && !QFile::exists(path))) {
        dialog.close();
        return;
    }
    DialogScript::typeFile(dialog, path);
}

void Monkey::answer(QDialog &dialog)
{
    ++m_tally[QString::fromLatin1(dialog.metaObject()->className())];
    if (qobject_cast<QFileDialog *>(&dialog)) {
        answerFileDialog(dialog);
    } else if (const auto *box = qobject_cast<QMessageBox *>(&dialog)) {
        // It agrees to nothing that loses a game, which only a failing disk can ask for.
        const bool mayLose =
            hasFault()
            && (box->button(QMessageBox::Discard) != nullptr || box->text().contains(u"\n\n"));
        if (mayLose)
            dialog.close();
        else
            oneIn(box->buttons())->click();
    } else if (qobject_cast<QPrintDialog *>(&dialog)) {
        dialog.close();
    } else {
        // Merging or erasing closes a person's dialog.
        for (int uses = m_random.below(8); uses > 0 && dialog.isVisible(); --uses) {
            useAControl(dialog);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        if (!dialog.isVisible())
            return;
        QList<QAbstractButton *> buttons = dialog.findChild<QDialogButtonBox *>()->buttons();
        buttons.removeIf([](const QAbstractButton *button) { return !button->isEnabled(); });
        (m_random.below(2) == 0 ? buttons.constFirst() : oneIn(buttons))->click();
    }
}

} // namespace metro::test
