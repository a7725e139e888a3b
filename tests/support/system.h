#pragma once

#include <QProcess>

#include <functional>

namespace metro::test {

/// Stops the whole program if the test's own preparations went wrong.
void require(bool condition, const char *what);

/// Fails the test if the file is not there.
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
/// On one line. It needs Poppler.
QString textOfPdf(const QString &path);
QString metroProgram();
/// In which the program keeps all its data in @p home, on Linux.
QProcessEnvironment environmentOf(const QString &home);

} // namespace metro::test
