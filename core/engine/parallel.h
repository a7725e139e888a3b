#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <system_error>
#include <thread>
#include <vector>

namespace metro {

inline int coreCount()
{
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

/// How a long computation may use the machine. The number of threads never changes the result.
struct Effort {
    int threads = 1;
    /// Polled from any thread. Once it returns true the result is meaningless.
    std::function<bool()> cancelled = [] { return false; };
};

/// Calls @p work with each number from 0 to @p count - 1, in no fixed order.
template <typename Work>
void parallelFor(int count, const Effort &effort, const Work &work)
{
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count && !effort.cancelled(); index = next++)
            work(index);
    };
    std::vector<std::thread> helpers;
    try {
        for (int started = 1; started < std::min(effort.threads, count); ++started)
            helpers.emplace_back(drain);
    } catch (const std::system_error &) {
        // The system allows no more threads, and fewer give the same result.
    }
    drain();
    for (std::thread &helper : helpers)
        helper.join();
}

} // namespace metro
