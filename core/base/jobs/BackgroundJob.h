#pragma once

#include "core/base/Parallel.h"

#include <QtGlobal>

#include <atomic>
#include <functional>
#include <memory>

namespace propscope {

/// Runs one piece of work at a time off the main thread. Starting again, or destroying the job, abandons the last.
class BackgroundJob {
public:
    /// Runs on the main thread, and only if the work was not abandoned, so it may use the job's owner.
    using Delivery = std::function<void()>;
    /// Runs on another thread and may outlive the job: it must own all that it reads.
    using Work = std::function<Delivery(const Cancelled&)>;

    BackgroundJob() = default;
    Q_DISABLE_COPY_MOVE(BackgroundJob)
    ~BackgroundJob() { cancel(); }

    void start(Work work);
    void cancel();
    bool isRunning() const { return m_abandoned != nullptr; }

private:
    std::shared_ptr<std::atomic_bool> m_abandoned;
};

} // namespace propscope
