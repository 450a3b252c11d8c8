#pragma once

#include "core/base/jobs/WatchedJob.h"
#include "core/output/Report.h"
#include "core/workspace/ProjectUses.h"
#include "core/workspace/Snapshot.h"

namespace propscope::ui {

/// Writes a report in the background. A cancelled or failed one leaves an older file as it was.
class ReportExport : public QObject {
    Q_OBJECT

public:
    ReportExport();

    /// The options' rows point into the snapshot. Its findings are added: with rows, those that concern them.
    /// `uses` is null while they are not indexed.
    void start(const SnapshotPtr& snapshot, const ProjectUsesPtr& uses, ReportOptions options, const QString& path);
    WatchedJob& job() { return m_job; }

signals:
    void saved(const QString& path);
    void failed(const QString& reason);

private:
    WatchedJob m_job;
};

} // namespace propscope::ui
