#include "app/standard_streams.h"

#include <QString>

#include <iostream>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#include <sstream>
#else
#include <csignal>
#endif

namespace metro {

#ifdef Q_OS_WIN

namespace {

/// A console reads bytes in its own code page, so it gets UTF-16. A pipe or a file is left alone.
class ConsoleBuffer : public std::stringbuf
{
public:
    ConsoleBuffer(std::ostream &stream, DWORD channel)
        : m_stream(stream)
        , m_plain(stream.rdbuf())
        , m_console(GetStdHandle(channel))
    {
        if (DWORD mode = 0; GetConsoleMode(m_console, &mode))
            stream.rdbuf(this);
    }
    ~ConsoleBuffer() override { m_stream.flush().rdbuf(m_plain); }
    Q_DISABLE_COPY_MOVE(ConsoleBuffer)

protected:
    int sync() override
    {
        const QString text = QString::fromStdString(str());
        str({});
        DWORD written = 0;
        return WriteConsoleW(m_console, text.utf16(), static_cast<DWORD>(text.size()), &written,
                             nullptr)
                   ? 0
                   : -1;
    }

private:
    std::ostream &m_stream;
    std::streambuf *m_plain;
    HANDLE m_console;
};

} // namespace

void prepareStandardStreams()
{
    std::ios::sync_with_stdio(false);
    for (FILE *file : {stdin, stdout, stderr})
        _setmode(_fileno(file), _O_BINARY);
    static ConsoleBuffer output(std::cout, STD_OUTPUT_HANDLE);
    static ConsoleBuffer errors(std::cerr, STD_ERROR_HANDLE);
}

#else

void prepareStandardStreams()
{
    std::ios::sync_with_stdio(false);
    // A write past a limit on file size would otherwise end the program.
    std::signal(SIGXFSZ, SIG_IGN);
}

#endif

} // namespace metro
