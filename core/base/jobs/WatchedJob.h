#pragma once

#include "core/base/jobs/BackgroundJob.h"

#include <QObject>
#include <QTimer>

namespace propscope {

/// A BackgroundJob that tells how far it has come.
class WatchedJob : public QObject {
    Q_OBJECT

public:
    using Work = std::function<BackgroundJob::Delivery(const JobLink&)>;

    WatchedJob();

    /// `title` says what is being done, as in "Reading Lantern".
    void start(const QString& title, Work work);
    void cancel();

    bool isRunning() const { return m_job.isRunning(); }
    const QString& title() const { return m_title; }
    /// From 0 to 1; none while the amount of work is not known.
    std::optional<double> share() const;

signals:
    /// Repeats while the job runs. Work that ends before the first one needs no progress bar.
    void progressed();
    /// After the delivery, or on a cancel.
    void ended();
    void ranOutOfMemory();

private:
    void end();

    BackgroundJob m_job;
    QTimer m_ticker;
    QString m_title;
    std::shared_ptr<std::atomic<double>> m_share;
};

} // namespace propscope
