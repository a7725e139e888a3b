#include "app/window_command.h"

#include "app/command.h"
#include "core/text/languages.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

/// Qt aborts when it cannot reach a display. While this lives, that becomes a message and status 1.
class DisplayGuard
{
public:
    explicit DisplayGuard(const QString &message)
        : m_previous(qInstallMessageHandler(handle))
    {
        farewell() = message;
    }
    ~DisplayGuard() { qInstallMessageHandler(m_previous); }
    Q_DISABLE_COPY_MOVE(DisplayGuard)

private:
    static QString &farewell()
    {
        static QString message;
        return message;
    }

    static void handle(QtMsgType type, const QMessageLogContext & /*context*/,
                       const QString & /*text*/)
    {
        if (type == QtFatalMsg) {
            Command::printError(farewell());
            std::_Exit(BadInput);
        }
    }

    QtMessageHandler m_previous;
};

/// macOS hands over a double-clicked file by an event.
class FileOpenFilter : public QObject
{
public:
    explicit FileOpenFilter(MainWindow &window)
        : m_window(window)
    {
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::FileOpen)
            m_window.openFile(static_cast<QFileOpenEvent *>(event)->file());
        return false;
    }

private:
    MainWindow &m_window;
};

} // namespace

int runWindow(char **argv, const WindowRequest &request)
{
    // Qt gets only the program's path, so that it takes no file name for an option of its own.
    int argumentCount = 1;
    std::optional<DisplayGuard> guard(request.noDisplayMessage);
    QApplication application(argumentCount, argv);
    guard.reset();
    QGuiApplication::setDesktopFileName(u"games.metro.Metro"_s);

    Preferences preferences(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
                            + u"/settings.ini"_s);
    Languages languages;
    languages.use(request.language.isEmpty() ? preferences.language() : request.language);
    Session session(preferences, QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    MainWindow window(session, languages);
    FileOpenFilter filter(window);
    application.installEventFilter(&filter);
    window.start(request.file);
    return QApplication::exec();
}

} // namespace metro
