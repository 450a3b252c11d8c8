#include "core/base/Parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace propscope {

void forEachInParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work)
{
    constexpr std::size_t mostThreads = 64;
    const auto wanted = static_cast<std::size_t>(jobs > 0 ? jobs : QThread::idealThreadCount());
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    // Standard futures pass an exception such as bad_alloc back whole, and ThreadSanitizer understands them.
    std::vector<std::future<void>> helpers;
    for (std::size_t started = 1; started < std::min({wanted, count, mostThreads}); ++started)
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, drain));
    drain();
    for (std::future<void>& helper : helpers)
        helper.get();
}

void forEachRunInParallel(std::size_t count, std::size_t length, int jobs,
                          const std::function<void(std::size_t, std::size_t)>& work)
{
    forEachInParallel((count + length - 1) / length, jobs,
                      [&](std::size_t run) { work(run * length, std::min((run + 1) * length, count)); });
}

} // namespace propscope
