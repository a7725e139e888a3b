#pragma once

#include <QFileInfo>
#include <QTest>

#include <functional>
#include <map>

namespace metro::test {

/// The test classes of this program, by the stem of their file.
inline std::map<QString, std::function<QObject *()>> &suites()
{
    static std::map<QString, std::function<QObject *()>> all;
    return all;
}

template <typename Suite>
bool registerSuite(const char *file)
{
    suites()[QFileInfo(QString::fromUtf8(file)).baseName()] = [] { return new Suite; };
    return true;
}

/// Lets a long trial set the size or the seed of a test.
inline int numberFromEnvironment(const char *variable, int usual)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

} // namespace metro::test

#define METRO_SUITE(Suite)                                                                         \
    const bool registered##Suite = metro::test::registerSuite<Suite>(__FILE__);

/// Like QVERIFY(text.contains(part)), but it shows the text when it fails.
#define VERIFY_CONTAINS(text, part)                                                                \
    {                                                                                              \
        const QString &haystack = (text);                                                          \
        QVERIFY2(haystack.contains(part), qUtf8Printable(haystack));                               \
    }
