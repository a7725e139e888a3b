#include "core/engine/instructions.h"

#include <cstdlib>

namespace metro {

Instructions bestInstructions()
{
#ifdef METRO_X86
    static const bool isUsable = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")
                                 && __builtin_cpu_supports("popcnt")
                                 && std::getenv("METRO_NO_AVX2") == nullptr;
    if (isUsable)
        return Instructions::Avx2;
#endif
    return Instructions::Basic;
}

} // namespace metro
