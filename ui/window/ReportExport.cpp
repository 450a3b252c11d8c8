#include "ui/window/ReportExport.h"

#include <QFileInfo>

#include <unordered_set>

namespace propscope::ui {
namespace {

std::vector<Problem> findingsAbout(const std::vector<Subject>& rows, std::vector<Problem> findings)
{
    std::unordered_set<std::string> subjects;
    for (const Subject& row : rows) {
        subjects.emplace(row.object->name());
        subjects.insert(concat(row.leaf().owner->name(), "::", row.leaf().name()));
    }
    std::erase_if(findings, [&subjects](const Problem& finding) { return !subjects.contains(finding.subject); });
    return findings;
}

} // namespace

ReportExport::ReportExport()
{
    connect(&m_job, &WatchedJob::ranOutOfMemory, this,
            [this] { emit failed(tr("There is not enough memory to write the report.")); });
}

void ReportExport::start(const SnapshotPtr& snapshot, const ProjectUsesPtr& uses, ReportOptions options,
                         const QString& path)
{
    const auto work = [this, snapshot, uses, path,
                       shared = std::make_shared<ReportOptions>(std::move(options))](const JobLink& link) {
        shared->findings = snapshot->findings();
        if (uses) {
            shared->uses = uses->index;
            shared->findings.insert(shared->findings.end(), uses->findings.begin(), uses->findings.end());
        }
        if (shared->rows)
            shared->findings = findingsAbout(*shared->rows, std::move(shared->findings));
        shared->progress = [&link](std::size_t done, std::size_t total) {
            link.progress(done, total);
            return !link.cancelled();
        };
        return [this, path, result = saveReport(*snapshot->project(), *shared, path)] {
            if (result)
                emit saved(path);
            else
                emit failed(result.error().translated());
        };
    };
    m_job.start(tr("Writing %1…").arg(QFileInfo(path).fileName()), work);
}

} // namespace propscope::ui
