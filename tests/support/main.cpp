#include "app/process.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

namespace {

/// No display is needed. METRO_SCREEN, such as 1024x600, sets the size of the imagined one.
QByteArray platform()
{
    const QByteArrayList size = qgetenv("METRO_SCREEN").split('x');
    // The path is relative, because Qt would cut it at the colon of a Windows drive.
    QFile file(QStringLiteral("screen-%1.json").arg(qEnvironmentVariable("METRO_SCREEN")));
    if (size.size() != 2 || !file.open(QFile::WriteOnly))
        return "offscreen";
    file.write(R"({"screens": [{"logicalDpi": 96, "logicalBaseDpi": 96, "width": )" + size[0]
               + R"(, "height": )" + size[1] + "}]}");
    return "offscreen:configfile=" + QFile::encodeName(file.fileName());
}

int runSuite(int argc, char **argv)
{
    // No test needs a display, follows the machine's language or touches the user's files.
    const QTemporaryDir home;
    for (const char *variable : {"HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    for (const char *variable :
         {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "LANGUAGE", "QT_QPA_PLATFORMTHEME"})
        qunsetenv(variable);
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(home.filePath(QStringLiteral("no-sound"))));
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", platform());
    const QApplication application(argc, argv);

    QStringList arguments = QApplication::arguments();
    const auto suite = metro::test::suites().find(arguments.value(1));
    if (suite == metro::test::suites().end()) {
        for (const auto &[name, create] : metro::test::suites())
            qInfo("%s", qPrintable(name));
        qInfo("Name one of these suites first, and then any Qt Test arguments.");
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> instance(suite->second());
    return QTest::qExec(instance.get(), arguments);
}

} // namespace

int main(int argc, char *argv[])
{
    metro::beginProcess();
    return metro::endProcess(runSuite(argc, argv));
}
