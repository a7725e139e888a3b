#pragma once

#include <QProcess>

#include <functional>

namespace metro::test {

QByteArray contentsOf(const QString &path);
/// Returns @p path.
QString put(const QString &path, const QByteArray &bytes);
QString sourcePath(const char *relative);
/// The message of the Failure that @p action throws, or nothing.
QString failureOf(const std::function<void()> &action);

struct Run {
    int status = -1;
    QString output;
    QString errors;
};
Run run(const QString &program, const QStringList &arguments, const QByteArray &input = {},
        const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment());
QString metroProgram();

/// While this lives, every write past the first bytes of a file fails, as on a full disk.
class FullDisk
{
public:
    FullDisk();
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_limit = 0;
};

/// Root passes every permission check. While this lives, the process is an ordinary user.
class OrdinaryUser
{
public:
    OrdinaryUser();
    ~OrdinaryUser();
    Q_DISABLE_COPY_MOVE(OrdinaryUser)

private:
    bool m_wasRoot;
};

} // namespace metro::test
