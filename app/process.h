#pragma once

#include <QByteArray>
#include <QtGlobal>

#ifdef Q_OS_WIN
#include <cstdio>
#include <iostream>
#include <qt_windows.h>
#endif

namespace metro {

/// The first thing for main() to do. MinGW frees a thread's storage before its destructors run, so
/// a thread that has used Qt's compiled regular expressions can crash as it ends.
inline void beginProcess()
{
#ifdef Q_OS_WIN
    qputenv("QT_ENABLE_REGEXP_JIT", QByteArray("0"));
#endif
}

/// What main() returns, once all of its objects are gone. On Windows this does not return: the
/// usual exit can hang there while the libraries unload, which leaves an unseen process behind.
inline int endProcess(int status)
{
#ifdef Q_OS_WIN
    std::cout.flush();
    std::cerr.flush();
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
#endif
    return status;
}

} // namespace metro
