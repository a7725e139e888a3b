#include "tests/support/platform.h"

namespace metro::test {

bool canStageFaults()
{
    return false;
}

QString endlessFile()
{
    return {};
}

FullDisk::FullDisk(qsizetype /*room*/) {}
FullDisk::~FullDisk() = default;
FailingCall::FailingCall(Call /*call*/) {}
FailingCall::~FailingCall() = default;
ThreadLimit::ThreadLimit() = default;
ThreadLimit::~ThreadLimit() = default;
OrdinaryUser::OrdinaryUser() = default;
OrdinaryUser::~OrdinaryUser() = default;

} // namespace metro::test
