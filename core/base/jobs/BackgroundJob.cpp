#include "core/base/jobs/BackgroundJob.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace propscope {
namespace {

constexpr int kJobThreads = 4;

/// More than the cores, so that a click is not queued behind a project that is loading.
QThreadPool& jobThreads()
{
    static QThreadPool* const pool = [] {
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(kJobThreads);
        // Work posts its delivery to the application, so it has to end while that still stands.
        qAddPostRoutine([] { jobThreads().waitForDone(); });
        return created;
    }();
    return *pool;
}

} // namespace

void BackgroundJob::start(Work work)
{
    cancel();
    m_abandoned = std::make_shared<std::atomic_bool>(false);
    jobThreads().start(
        [this, application = QCoreApplication::instance(), abandoned = m_abandoned, work = std::move(work)] {
            if (*abandoned)
                return;
            auto deliver = [this, abandoned, delivery = work([&abandoned] { return abandoned->load(); })] {
                if (*abandoned)
                    return;
                m_abandoned.reset();
                delivery();
            };
            QMetaObject::invokeMethod(application, std::move(deliver), Qt::QueuedConnection);
        });
}

void BackgroundJob::cancel()
{
    if (m_abandoned)
        *m_abandoned = true;
    m_abandoned.reset();
}

} // namespace propscope
