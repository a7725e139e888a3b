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

FullDisk::FullDisk() = default;
FullDisk::~FullDisk() = default;
OrdinaryUser::OrdinaryUser() = default;
OrdinaryUser::~OrdinaryUser() = default;

} // namespace metro::test
