#pragma once

#include "core/base/jobs/WatchedJob.h"
#include "core/workspace/ProjectUses.h"
#include "core/workspace/Snapshot.h"

#include <QStatusBar>

namespace propscope::ui {

class LineLabel;

/// The project's counts, where its engine version came from, and the progress of long work.
class StatusStrip : public QStatusBar {
    Q_OBJECT

public:
    StatusStrip();

    /// Null when nothing is open.
    void describe(const Snapshot* snapshot, const ProjectUses* uses, const QString& engineFolder);
    /// Shows a progress bar and a Cancel button while the job takes long.
    void watch(WatchedJob& job);
    /// Good news, which goes away by itself.
    void announce(const QString& news);

private:
    LineLabel* m_counts;
    LineLabel* m_version;
    LineLabel* m_news;
    QTimer* m_newsTimer;
};

} // namespace propscope::ui
