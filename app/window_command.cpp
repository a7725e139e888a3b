#include "app/window_command.h"

#include "app/command.h"
#include "core/text/languages.h"
#include "ui/common/fonts.h"
#include "ui/window/main_window.h"

#include "ui/window/start_up.h"
#include <QApplication>
#include <QFileOpenEvent>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

/// Qt aborts when it cannot reach a display or load its plugin. While this lives, that becomes a
/// message and status 1.
class DisplayGuard
{
public:
    explicit DisplayGuard(const WindowRequest &request)
        : m_previous(qInstallMessageHandler(handle))
    {
        state() = {request, {}};
    }
    ~DisplayGuard() { qInstallMessageHandler(m_previous); }
    Q_DISABLE_COPY_MOVE(DisplayGuard)

private:
    struct State {
        WindowRequest request;
        QString warnings;
    };

    static State &state()
    {
        static State state;
        return state;
    }

    static void handle(QtMsgType type, const QMessageLogContext & /*context*/, const QString &text)
    {
        auto &[request, warnings] = state();
        if (type != QtFatalMsg) {
            warnings += u'\n' + text;
            return;
        }
        // The last message is the same for both, and Qt never translates the earlier ones.
        const bool lacksDisplay =
            warnings.contains(u"connect to display") || warnings.contains(u"wl_display");
        Command::printError(lacksDisplay ? request.noDisplayMessage
                                         : request.noPluginMessage + warnings);
        std::_Exit(BadInput);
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
    // Qt gets no other argument, so that it takes no file name for an option of its own.
    QByteArray option("-session");
    QByteArray sessionId = request.session.toLocal8Bit();
    std::array<char *, 4> arguments{argv[0], option.data(), sessionId.data(), nullptr};
    int argumentCount = sessionId.isEmpty() ? 1 : 3;
    arguments[argumentCount] = nullptr;
    std::optional<DisplayGuard> guard(request);
    QApplication application(argumentCount, arguments.data());
    guard.reset();
    loadCarriedFonts();
    QGuiApplication::setDesktopFileName(u"games.metro.Metro"_s);

    const StoredPlaces places = StoredPlaces::ofThisUser();
    Library library(places);
    Languages languages;
    languages.use(request.language.isEmpty() ? earlierLanguage(places) : request.language);
    openLibrary(library);
    Preferences preferences(library);
    if (request.language.isEmpty())
        languages.use(preferences.language());
    Session session(library, preferences);
    MainWindow window(session, languages);
    FileOpenFilter filter(window);
    application.installEventFilter(&filter);
    window.start(request.file);
    return QApplication::exec();
}

} // namespace metro
