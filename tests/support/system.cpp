#include "tests/support/system.h"

#include "core/storage/failure.h"

#include <QDir>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace metro::test {

namespace {

void require(bool condition, const char *what)
{
    if (!condition)
        qFatal("The test could not %s", what);
}

} // namespace

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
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

QString metroProgram()
{
    return QString::fromUtf8(METRO_PROGRAM);
}

FullDisk::FullDisk()
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    m_limit = std::exchange(limit.rlim_cur, 100);
    require(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &limit) == 0,
            "limit files");
}

FullDisk::~FullDisk()
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = m_limit;
    setrlimit(RLIMIT_FSIZE, &limit);
}

OrdinaryUser::OrdinaryUser()
    : m_wasRoot(getuid() == 0)
{
    constexpr uid_t unprivileged = 65534;
    require(!m_wasRoot || setresuid(unprivileged, unprivileged, 0) == 0, "drop its privileges");
}

OrdinaryUser::~OrdinaryUser()
{
    require(!m_wasRoot || setresuid(0, 0, 0) == 0, "regain its privileges");
    // The change of user cleared this flag, and LeakSanitizer needs it.
    prctl(PR_SET_DUMPABLE, 1);
}

} // namespace metro::test
