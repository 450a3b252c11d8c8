#include "core/base/Parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace propscope {

#ifdef __MINGW32__
// Qt keeps the stack of compiled regular expressions in a thread_local, which MinGW frees before its destructor runs.
[[maybe_unused]] const bool kInterpretsRegularExpressions = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

std::size_t threadCount(int jobs)
{
    constexpr int mostThreads = 64;
    return static_cast<std::size_t>(std::min(jobs > 0 ? jobs : QThread::idealThreadCount(), mostThreads));
}

void forEachInParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work)
{
    const std::size_t threads = count > 1 ? std::min(threadCount(jobs), count) : 1;
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    // Standard futures pass an exception such as bad_alloc back whole, and ThreadSanitizer understands them.
    std::vector<std::future<void>> helpers;
    for (std::size_t started = 1; started < threads; ++started)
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
