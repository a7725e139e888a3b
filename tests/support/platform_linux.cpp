#include "tests/support/platform.h"

#include "tests/support/system.h"

#include <atomic>
#include <csignal>
#include <dlfcn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace {

constexpr int noFailingCall = -1;
std::atomic<int> failingCall = noFailingCall;

template <typename... Arguments>
int failOrForward(metro::test::FailingCall::Call call, const char *name, Arguments... arguments)
{
    if (failingCall == call) {
        errno = EIO;
        return -1;
    }
    return reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

// A program's own definitions come before those of the C library, for Qt too.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor)
{
    return failOrForward(metro::test::FailingCall::Sync, "fsync", descriptor);
}

/// SQLite syncs with this.
extern "C" int fdatasync(int descriptor)
{
    return failOrForward(metro::test::FailingCall::Sync, "fdatasync", descriptor);
}

extern "C" int rename(const char *from, const char *to) noexcept
{
    return failOrForward(metro::test::FailingCall::Rename, "rename", from, to);
}

/// QSaveFile gives a new file its name with this.
extern "C" int linkat(int fromFolder, const char *from, int toFolder, const char *to,
                      int flags) noexcept
{
    return failOrForward(metro::test::FailingCall::Rename, "linkat", fromFolder, from, toFolder, to,
                         flags);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace metro::test {

bool canStageFaults()
{
    return true;
}

QString endlessFile()
{
    return QStringLiteral("/dev/zero");
}

FullDisk::FullDisk(qsizetype room)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    m_limit = std::exchange(limit.rlim_cur, room);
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

FailingCall::FailingCall(Call call)
{
    failingCall = call;
}

FailingCall::~FailingCall()
{
    failingCall = noFailingCall;
}

ThreadLimit::ThreadLimit()
{
    rlimit limit{};
    getrlimit(RLIMIT_NPROC, &limit);
    m_limit = std::exchange(limit.rlim_cur, 1);
    require(setrlimit(RLIMIT_NPROC, &limit) == 0, "limit threads");
}

ThreadLimit::~ThreadLimit()
{
    rlimit limit{};
    getrlimit(RLIMIT_NPROC, &limit);
    limit.rlim_cur = m_limit;
    setrlimit(RLIMIT_NPROC, &limit);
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
