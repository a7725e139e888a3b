#include "tests/support/platform.h"

#include "tests/support/system.h"

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace metro::test {

bool canStageFaults()
{
    return true;
}

QString endlessFile()
{
    return QStringLiteral("/dev/zero");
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
