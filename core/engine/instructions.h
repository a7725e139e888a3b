#pragma once

#include <cstdint>

#if defined(__x86_64__) && defined(__GNUC__)
#define METRO_X86
/// Compiles a function, and all that it calls, for processors that have AVX2. The rest of the
/// program stays fit for any x86-64.
#define METRO_AVX2 [[gnu::target("avx2,bmi,popcnt"), gnu::flatten]]
#else
#define METRO_AVX2
#endif

namespace metro {

/// Which instructions the networks use. Both give exactly the same numbers.
enum class Instructions : std::uint8_t { Basic, Avx2 };

/// The fastest that this processor has, or the basic ones if the environment has METRO_NO_AVX2.
Instructions bestInstructions();

} // namespace metro
