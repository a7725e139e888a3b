#pragma once

#include <QString>

/// All that the tests need from the system beyond Qt. platform_linux.cpp has it, and
/// platform_other.cpp says that it hasn't.

namespace metro::test {

/// Whether the faults below can be staged. A test that uses one starts with SKIP_WITHOUT_FAULTS.
bool canStageFaults();
#define SKIP_WITHOUT_FAULTS                                                                        \
    if (!metro::test::canStageFaults())                                                            \
        QSKIP("This system cannot stage the fault.");

/// For a test of Linux's own ways, or one that runs a tool from there.
#ifdef Q_OS_LINUX
#define SKIP_WITHOUT_LINUX(need) static_assert(true)
#else
#define SKIP_WITHOUT_LINUX(need) QSKIP("This needs Linux, for " need ".")
#endif

/// A file that never ends.
QString endlessFile();

/// While this lives, every write past the first @p room bytes of a file fails, as on a full disk.
class FullDisk
{
public:
    explicit FullDisk(qsizetype room = 100);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_limit = 0;
};

/// While this lives, such calls report an error of the disk, in Metro and in Qt alike.
class FailingCall
{
public:
    enum Call : std::uint8_t { Sync, Rename };

    explicit FailingCall(Call call);
    ~FailingCall();
    Q_DISABLE_COPY_MOVE(FailingCall)
};

/// While this lives, an OrdinaryUser can start no thread.
class ThreadLimit
{
public:
    ThreadLimit();
    ~ThreadLimit();
    Q_DISABLE_COPY_MOVE(ThreadLimit)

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
    bool m_wasRoot = false;
};

} // namespace metro::test
