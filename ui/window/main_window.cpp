#include "ui/window/main_window.h"

#include "core/model/narrator.h"
#include "core/storage/text.h"
#include "ui/dialogs/keys_dialog.h"
#include "ui/dialogs/new_game_dialog.h"
#include "ui/dialogs/players_dialog.h"
#include "ui/dialogs/record_dialog.h"
#include "ui/dialogs/rules_dialog.h"
#include "ui/dialogs/welcome_dialog.h"
#include "ui/panels/icons.h"
#include "ui/window/appearance.h"
#include "ui/window/page_stack.h"

#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

namespace metro {

namespace {

/// Opens a window of reference beside the game, in place of any earlier one of its kind.
template <typename Dialog, typename... Arguments>
void showBeside(QWidget *parent, const Arguments &...arguments)
{
    delete parent->findChild<Dialog *>();
    auto *dialog = new Dialog(arguments..., parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
}

QString droppedFile(const QDropEvent &event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Session &session, Languages &languages)
    : m_session(session)
    , m_menus(*this, session.preferences(), languages)
    , m_files(session, *this)
    , m_printing(session, m_files, *this)
{
    applyTheme(session.preferences().theme());
    setWindowIcon(vectorIcon("metro"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    auto *playAgain = new QAction(this);
    connect(playAgain, &QAction::triggered, this, [this] {
        if (m_files.mayReplaceGame())
            m_session.startGame(m_session.model().saved().setup);
    });
    const QList printing{m_menus.print, m_menus.printPreview, m_menus.exportPdf,
                         m_menus.exportBoard};
    m_pages = new PageStack(session, {playAgain, m_menus.sameDeal, m_menus.review, printing});
    setCentralWidget(m_pages);
    statusBar()->hide();
    connect(statusBar(), &QStatusBar::messageChanged, statusBar(),
            [bar = statusBar()](const QString &message) { bar->setVisible(!message.isEmpty()); });
    connectGameActions();
    connectOtherActions();

    connect(&session.turn(), &TurnController::changed, this, &MainWindow::refresh);
    connect(&session.document(), &GameDocument::changed, this, &MainWindow::refresh);
    connect(m_pages, &PageStack::pageChanged, this, &MainWindow::refresh);
    connect(&session.document(), &GameDocument::autosaveFailed, this, [this](const QString &cause) {
        showNotice(tr("Autosave is not working, so save your game yourself. %1").arg(cause));
    });
    connect(&session, &Session::recordFailed, this, [this](const QString &cause) {
        showNotice(tr("This game could not be added to the record. %1").arg(cause));
    });
    keepTranslated(this, [this] { refresh(); });

    if (!restoreGeometry(session.preferences().windowGeometry()))
        resize(QSize(1180, 820).boundedTo(screen()->availableSize() - QSize(0, 30)));
}

void MainWindow::connectGameActions()
{
    connect(m_menus.newGame, &QAction::triggered, this, &MainWindow::newGame);
    connect(m_menus.sameDeal, &QAction::triggered, this, [this] {
        if (m_files.mayReplaceGame())
            m_session.replayDeal();
    });
    connect(m_menus.open, &QAction::triggered, &m_files, &FileController::chooseAndOpen);
    connect(m_menus.recent, &QMenu::aboutToShow, this,
            [this] { m_files.fillRecentMenu(*m_menus.recent); });
    connect(m_menus.save, &QAction::triggered, &m_files, &FileController::save);
    connect(m_menus.saveAs, &QAction::triggered, &m_files, &FileController::saveAs);
    connect(m_menus.print, &QAction::triggered, &m_printing, &PrintController::print);
    connect(m_menus.printPreview, &QAction::triggered, &m_printing, &PrintController::preview);
    connect(m_menus.exportPdf, &QAction::triggered, &m_printing, &PrintController::exportPdf);
    connect(m_menus.exportBoard, &QAction::triggered, &m_printing, &PrintController::exportBoard);
    connect(m_menus.quit, &QAction::triggered, this, &QWidget::close);
    connect(m_menus.undo, &QAction::triggered, &m_session.turn(), &TurnController::undo);
    connect(m_menus.redo, &QAction::triggered, &m_session.turn(), &TurnController::redo);
    connect(m_menus.hint, &QAction::triggered, &m_session.adviser(), &Adviser::requestHint);
    connect(m_menus.players, &QAction::triggered, this, &MainWindow::editPlayers);
}

void MainWindow::connectOtherActions()
{
    connect(m_menus.review, &QAction::triggered, m_pages, &PageStack::startReview);
    connect(m_menus.tutorial, &QAction::triggered, m_pages, &PageStack::startTutorial);
    connect(m_menus.record, &QAction::triggered, this,
            [this] { showBeside<RecordDialog>(this, m_session.record()); });
    connect(m_menus.rules, &QAction::triggered, this, [this] { showBeside<RulesDialog>(this); });
    connect(m_menus.keys, &QAction::triggered, this,
            [this] { showBeside<KeysDialog>(this, m_menus.findChildren<QAction *>()); });
    connect(m_menus.about, &QAction::triggered, this, &MainWindow::showAbout);
    connect(m_menus.fullScreen, &QAction::triggered, this,
            [this](bool on) { setWindowState(windowState().setFlag(Qt::WindowFullScreen, on)); });
}

void MainWindow::start(const QString &path)
{
    GameDocument &document = m_session.document();
    const bool resumed = document.resume();
    if (!resumed)
        m_session.startGame(m_session.preferences().lastSetup());
    if (const QString &damaged = document.autosave().damagedPath(); !damaged.isEmpty())
        showNotice(
            tr("A damaged autosave was set aside as “%1”.").arg(QDir::toNativeSeparators(damaged)));
    show();
    if (!path.isEmpty())
        m_files.openAtStart(path);
    else if (!resumed && !m_session.preferences().wasWelcomed())
        welcome();
}

void MainWindow::refresh()
{
    const GameModel &model = m_session.model();
    const TurnController &turn = m_session.turn();
    const QString &path = m_session.document().filePath();
    QString name = path.isEmpty() ? tr("Unsaved game") : printable(QFileInfo(path).fileName());
    // Qt reads "[*]" as the place of the modified mark, and a doubled one as text.
    setWindowTitle(name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))
                   + QStringLiteral("[*] – Metro"));
    setWindowModified(model.isModified());

    const bool atGame = m_pages->showsGame();
    const Narrator narrator(model.players());
    const auto describe = [&](QAction *action, const QString &sentence, std::optional<int> move) {
        action->setEnabled(atGame && move);
        action->setToolTip(move ? plainToolTip(sentence.arg(narrator.shortMove(
                               model.positionBefore(*move), model.moveAt(*move))))
                                : QString());
    };
    describe(m_menus.undo, tr("Undo: %1"), turn.undoTarget());
    describe(m_menus.redo, tr("Redo: %1"),
             turn.redoTarget() ? std::optional(model.cursor()) : std::nullopt);
    m_menus.hint->setEnabled(atGame && turn.canAct());
    m_menus.players->setEnabled(atGame);
    m_menus.review->setEnabled(atGame && model.cursor() > 0);
}

void MainWindow::showNotice(const QString &text)
{
    constexpr int readingTime = 30'000;
    statusBar()->showMessage(text, readingTime);
}

void MainWindow::newGame()
{
    NewGameDialog dialog(m_session.preferences().lastSetup(), this);
    if (dialog.exec() != QDialog::Accepted || !m_files.mayReplaceGame())
        return;
    m_session.preferences().setLastSetup(dialog.setup());
    m_session.startGame(dialog.setup(), dialog.dealNumber());
}

void MainWindow::editPlayers()
{
    PlayersDialog dialog(m_session.model().players(), this);
    m_session.computers().setSuspended(true);
    if (dialog.exec() == QDialog::Accepted)
        m_session.model().setPlayers(dialog.players());
    m_session.computers().setSuspended(false);
}

void MainWindow::welcome()
{
    m_session.preferences().setWelcomed();
    auto *dialog = new WelcomeDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &WelcomeDialog::tutorialWanted, m_pages, &PageStack::startTutorial);
    connect(dialog, &WelcomeDialog::setupWanted, this, &MainWindow::newGame, Qt::QueuedConnection);
    dialog->open();
}

void MainWindow::showAbout()
{
    QMessageBox::about(
        this, tr("About Metro"),
        QStringLiteral("<h3>Metro %1</h3><p>%2</p><p>%3</p>")
            .arg(QCoreApplication::applicationVersion(),
                 tr("An unofficial edition of Dirk Henn’s board game, with its own artwork."),
                 tr("The program is free software under the MIT licence.")));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_session.computers().setSuspended(true);
    event->setAccepted(m_files.mayQuit());
    if (event->isAccepted())
        m_session.preferences().setWindowGeometry(saveGeometry());
    else
        m_session.computers().setSuspended(!m_pages->showsGame());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Later, or the file manager would hang for as long as a question is open.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { m_files.open(path); });
    event->acceptProposedAction();
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange)
        m_menus.fullScreen->setChecked(isFullScreen());
    QMainWindow::changeEvent(event);
}

} // namespace metro
