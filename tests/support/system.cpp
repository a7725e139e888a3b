#include "tests/support/system.h"

#include "core/storage/failure.h"

#include <QDir>
#include <QTest>

namespace metro::test {

void require(bool condition, const char *what)
{
    if (!condition)
        qFatal("The test could not %s", what);
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        QTest::qFail(qUtf8Printable(QStringLiteral("Cannot read ") + path), __FILE__, __LINE__);
    return file.readAll();
}

QString put(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "write a file");
    return path;
}

QString sourcePath(const char *relative)
{
    return QString::fromUtf8(METRO_SOURCE_DIR "/") + QLatin1StringView(relative);
}

QString failureOf(const std::function<void()> &action)
{
    try {
        action();
    } catch (const Failure &failure) {
        return failure.message();
    }
    return {};
}

Run run(const QString &program, const QStringList &arguments, const QByteArray &input,
        const QProcessEnvironment &environment)
{
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QProcessEnvironment environmentOf(const QString &home)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("HOME"), home);
    return environment;
}

QString textOfPdf(const QString &path)
{
    return run(QStringLiteral("pdftotext"), {QStringLiteral("-raw"), path, QStringLiteral("-")})
        .output.simplified();
}

QString metroProgram()
{
    return QString::fromUtf8(METRO_PROGRAM);
}

} // namespace metro::test
