#include "ui/window/main_window.h"

#include "core/game/plain_text.h"
#include "ui/common/icons.h"
#include "ui/common/input_guard.h"
#include "ui/common/language_and_look.h"
#include "ui/common/style.h"
#include "ui/window/game_page.h"
#include "ui/window/menus.h"
#include "ui/window/start_up.h"

#include "core/text/game_text.h"
#include "ui/common/messages.h"
#include "ui/study/study_page.h"
#include "ui/window/album.h"
#include "ui/window/caption.h"
#include "ui/window/study.h"
#include <QCloseEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace metro {

namespace {

QString droppedFile(const QDropEvent &event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Session &session, Languages &languages)
    : m_session(session)
    , m_tools(new ToolStrip(*menuBar()))
    , m_actions(*this, *m_tools)
    , m_pages(new PageStack(session.computers()))
    , m_notices(session, *this)
    , m_files(session, m_notices, *this)
    , m_printing(session, m_files, *m_pages)
    , m_parts{*this, session, languages, m_actions, *m_pages, m_files, m_printing}
{
    guardInput();
    keepStyled(session.preferences(), this);
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    buildMenus(m_parts);
    auto *table = new GamePage(session, m_actions);
    connect(table, &GamePage::moveWanted, this,
            [this](int move) { reviewTable(m_parts, {.step = move}); });
    new Caption(session, *menuBar(), *table);
    m_pages->addWidget(table);
    setCentralWidget(m_pages);
    followStudies(m_parts);

    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &MainWindow::prepareForShutdown,
            Qt::DirectConnection);
    session.model().setHelpQuestion([this](Event kind) { return askAboutHelp(kind); });
    connect(&session.document(), &GameDocument::started, m_pages, &PageStack::showGame);
    connect(&session.document(), &GameDocument::changed, &m_actions, &Actions::refresh);
    connect(&session.document(), &GameDocument::changed, this, &MainWindow::refreshTitle);
    connect(&session.turn(), &TurnController::changed, &m_actions, &Actions::refresh);
    connect(m_pages, &PageStack::pageChanged, &m_actions, &Actions::refresh);
    connect(m_pages, &PageStack::pageChanged, this, [this] {
        m_actions.showTools(m_pages->showsGame());
        m_tools->fit();
        showAsReaderWants();
    });
    followLanguageAndLook(this, [this] {
        refreshTitle();
        m_actions.refresh();
    });

    if (!restoreGeometry(session.preferences().windowGeometry()))
        resize(QSize(1280, 780).boundedTo(screen()->availableSize() - QSize(0, 30)));
}

MainWindow::~MainWindow()
{
    m_session.model().setHelpQuestion({});
    // The pages lead to the parts, so they must go first.
    delete m_pages;
}

bool MainWindow::askAboutHelp(Event kind)
{
    const QObject asking;
    m_session.computers().holdFor(asking);
    const auto [question, yes, no] = [&] {
        const InLanguage theirs(m_session.turn().reader().language);
        return std::array{GameText::helpQuestion(kind, m_session.model().origin()),
                          GameText::helpAnswer(kind), tr("&No, Thanks")};
    }();
    return messages::confirm(this, question, yes, no);
}

/// A lesson, a puzzle or a review has a table of its own, at which nobody is seated.
void MainWindow::showAsReaderWants()
{
    if (auto *study = qobject_cast<StudyPage *>(m_pages->currentWidget())) {
        Viewer viewer = m_session.people().current().person.viewer;
        // The rest of the page is in the window's language.
        viewer.language.clear();
        study->turn().setViewers(std::vector(maxPlayers, viewer));
    }
}

void MainWindow::start(const QString &path)
{
    startUp(m_parts, path);
}

void MainWindow::refreshTitle()
{
    // A game without a file is never unsaved, because the library has every move.
    const QString &path = m_session.document().filePath();
    QString name = printable(QFileInfo(path).fileName());
    // Qt reads "[*]" as the place of the modified mark, and a doubled one as text.
    name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    setWindowTitle(path.isEmpty() ? QStringLiteral("Metro") : name + QStringLiteral("[*] – Metro"));
    setWindowModified(!path.isEmpty() && m_session.model().isModified());
}

bool MainWindow::event(QEvent *event)
{
    // A wish for room climbs one parent with each turn of the event loop, and each would be
    // painted.
    constexpr int deepestNesting = 4;
    for (int pass = 0; event->type() == QEvent::UpdateRequest && pass < deepestNesting; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    // A widget that has just been shown asks to be painted later, which would be a second time.
    if (event->type() == QEvent::UpdateRequest)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateLater);
    // Whoever comes back to the window has called the shutdown off.
    if (event->type() == QEvent::WindowActivate)
        m_isShuttingDown = false;
    return QMainWindow::event(event);
}

void MainWindow::prepareForShutdown()
{
    m_isShuttingDown = true;
    m_session.library().catchUp();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_session.computers().holdFor(m_closing.emplace());
    // A question would stall the shutdown, and the library keeps the game anyway.
    if (m_isShuttingDown)
        m_session.library().catchUp();
    event->setAccepted(m_isShuttingDown || m_files.mayQuit());
    if (event->isAccepted())
        m_session.preferences().setWindowGeometry(saveGeometry());
    else
        m_closing.reset();
}

void MainWindow::showEvent(QShowEvent *event)
{
    m_closing.reset();
    QMainWindow::showEvent(event);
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
        m_actions[Action::FullScreen]->setChecked(isFullScreen());
    QMainWindow::changeEvent(event);
}

} // namespace metro

#include "moc_main_window.cpp"
