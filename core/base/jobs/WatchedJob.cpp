#include "core/base/jobs/WatchedJob.h"

namespace propscope {
namespace {

constexpr int kTickMilliseconds = 150;

} // namespace

WatchedJob::WatchedJob()
{
    m_ticker.setInterval(kTickMilliseconds);
    connect(&m_ticker, &QTimer::timeout, this, &WatchedJob::progressed);
}

void WatchedJob::start(const QString& title, Work work)
{
    m_title = title;
    m_share = std::make_shared<std::atomic<double>>(0);
    m_ticker.start();
    m_job.start([this, share = m_share, work = std::move(work)](const Cancelled& cancelled) {
        const auto progress = [share](std::size_t done, std::size_t total) {
            *share = total == 0 ? 0 : static_cast<double>(done) / static_cast<double>(total);
        };
        BackgroundJob::Delivery delivery;
        try {
            delivery = work({cancelled, progress});
        } catch (const std::bad_alloc&) {
            delivery = [this] { emit ranOutOfMemory(); };
        }
        return [this, delivery = std::move(delivery)] {
            delivery();
            if (!isRunning())
                end();
        };
    });
}

void WatchedJob::cancel()
{
    if (!isRunning())
        return;
    m_job.cancel();
    end();
}

std::optional<double> WatchedJob::share() const
{
    return m_share && *m_share > 0 ? std::optional(m_share->load()) : std::nullopt;
}

void WatchedJob::end()
{
    m_ticker.stop();
    emit ended();
}

} // namespace propscope
