#include "app/command_line.h"
#include "app/process.h"
#include "app/standard_streams.h"
#include "core/text/languages.h"
#include "ui/common/fonts.h"

#include <QGuiApplication>

using namespace metro;

namespace {

/// Neither kind needs a display.
std::unique_ptr<QCoreApplication> consoleApplication(int &argc, char **argv, bool withFonts)
{
    if (!withFonts)
        return std::make_unique<QCoreApplication>(argc, argv);
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme plugin would look for the display itself.
    qputenv("QT_QPA_PLATFORMTHEME", "generic");
#endif
    return std::make_unique<QGuiApplication>(argc, argv);
}

/// QApplication aborts without a display, so a lighter application reads the arguments first. It
/// must outlive the command, which may have the library open.
CommandLine::Outcome runCommandLine(int &argc, char **argv)
{
    auto application = consoleApplication(argc, argv, false);
    CommandLine line(QCoreApplication::arguments());
    if (line.needsFonts()) {
        application.reset();
        application = consoleApplication(argc, argv, true);
        loadCarriedFonts();
    }
    Languages languages;
    languages.use(line.language());
    return line.run();
}

} // namespace

int main(int argc, char *argv[])
{
    beginProcess();
    prepareStandardStreams();
    QCoreApplication::setApplicationName(QStringLiteral("metro"));
    QCoreApplication::setApplicationVersion(QStringLiteral(METRO_VERSION));

    const CommandLine::Outcome outcome = runCommandLine(argc, argv);
    return endProcess(outcome.window ? runWindow(argv, *outcome.window) : outcome.status);
}
