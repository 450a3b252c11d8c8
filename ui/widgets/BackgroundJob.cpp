#include "ui/widgets/BackgroundJob.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace propscope::ui {
namespace {

constexpr int kPanelThreads = 4;

/// Apart from the global pool, so that a click is not queued behind a project that is loading.
QThreadPool& panelThreads()
{
    static QThreadPool* const pool = [] {
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(kPanelThreads);
        // Work posts its delivery to the application, so it has to end while that still stands.
        qAddPostRoutine([] { panelThreads().waitForDone(); });
        return created;
    }();
    return *pool;
}

} // namespace

void BackgroundJob::start(Work work)
{
    cancel();
    m_abandoned = std::make_shared<std::atomic_bool>(false);
    panelThreads().start(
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

} // namespace propscope::ui
