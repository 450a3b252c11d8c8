#include "core/workspace/Snapshot.h"
#include "core/workspace/editing/Verification.h"
#include "core/workspace/reading/Reread.h"

#include <QCoreApplication>

#include <iostream>

// The window's work that no command does, without the window, for growth.py to time. Neither kind writes anything.

namespace {

using namespace propscope;

constexpr int kJobs = 1;

/// As "Apply to all" does for each check, up to the preview.
void previewAllFixes(const Snapshot& snapshot)
{
    std::map<Text, std::vector<Fix>> byCheck;
    for (const Problem& problem : snapshot.problems()) {
        if (problem.fix && problem.fix->canBeApplied())
            byCheck[problem.id].push_back(*problem.fix);
    }
    for (const auto& [id, fixes] : byCheck) {
        const auto verified = verifyFixes(*snapshot.project(), fixes, kJobs);
        std::cout << id << ": " << fixes.size() << " fixes, "
                  << (verified ? std::to_string(diffOf(verified->placement).size()) + " bytes of diff"
                               : verified.error().english())
                  << '\n';
    }
}

/// As if the file of the first type had been saved.
bool followSave(const Snapshot& snapshot, const LoadRequest& request)
{
    const Project& project = *snapshot.project();
    const ProjectPtr reread = withChangedFilesReread(project, request, {project.types().front().file->absolutePath});
    if (reread)
        std::cout << Snapshot(reread, kJobs, &snapshot).judgedCount() << " rows judged again\n";
    return reread != nullptr;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const LoadRequest request{.paths = arguments.mid(2, 1), .jobs = kJobs};
    const auto project = loadProject(request);
    if (!project || (arguments[1] != "apply-all" && arguments[1] != "follow")) {
        std::cerr << "Usage: propscope-workspace-bench apply-all|follow FOLDER\n";
        return 2;
    }
    const Snapshot snapshot(*project, kJobs);
    if (arguments[1] == "follow")
        return followSave(snapshot, request) ? 0 : 2;
    previewAllFixes(snapshot);
    return 0;
}
