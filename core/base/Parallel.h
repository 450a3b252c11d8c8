#pragma once

#include <cstddef>
#include <functional>

namespace propscope {

/// Asked by long work, from any of its threads, whether anyone still waits for it.
using Cancelled = std::function<bool()>;

/// What long work is handed. Any thread may call both.
struct JobLink {
    Cancelled cancelled = [] { return false; };
    std::function<void(std::size_t done, std::size_t total)> progress = [](std::size_t, std::size_t) {};
};

/// How many threads `jobs` stands for: zero means one a core.
std::size_t threadCount(int jobs);

/// Calls `work` once for each index below `count`, on up to `jobs` threads (zero: one a core), the caller's included.
void forEachInParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);
/// The same for runs of up to `length` neighbouring indices, from `begin` up to but not including `end`.
void forEachRunInParallel(std::size_t count, std::size_t length, int jobs,
                          const std::function<void(std::size_t begin, std::size_t end)>& work);

} // namespace propscope
