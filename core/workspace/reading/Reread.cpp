#include "core/workspace/reading/Reread.h"

#include "core/base/QtText.h"
#include "core/link/Linker.h"
#include "core/workspace/discovery/FileSystem.h"
#include "core/workspace/reading/FileReader.h"

#include <QFileInfo>

#include <ranges>

namespace propscope {
namespace {

/// A branch switch is better served by the full load alone, which shows progress and can be cancelled.
constexpr std::size_t kMostChanges = 32;

bool hasChanged(const SourceFile& file, const ChangedPaths& changed)
{
    const Text path = file.absolutePath;
    return changed.contains(path) ||
           (changed.contains(path.substr(0, path.rfind('/'))) && file.stamp != stampOf(file.absolutePath));
}

} // namespace

ProjectPtr withChangedFilesReread(const Project& project, const LoadRequest& request, const ChangedPaths& changed)
{
    std::vector<std::size_t> stale;
    for (std::size_t index = 0; index < project.files().size() && stale.size() <= kMostChanges; ++index) {
        if (hasChanged(project.files()[index], changed))
            stale.push_back(index);
    }
    if (stale.empty() || stale.size() > kMostChanges)
        return nullptr;

    std::vector<SourceFile> files(project.files().begin(), project.files().end());
    FileReader reader(project.info());
    for (const std::size_t index : std::views::reverse(stale)) {
        const QFileInfo path(toQString(files[index].absolutePath));
        const std::optional<FileRole> role =
            request.paths.contains(path.filePath()) ? FileRole::Named : roleOf(path.fileName().toStdString());
        if (role && path.isFile())
            reader.read(files[index], *role);
        else if (role && role != FileRole::Named)
            files.erase(files.begin() + static_cast<std::ptrdiff_t>(index));
        else
            return nullptr;
    }
    ProjectPtr linked = relinkProject(project, std::move(files), request.jobs);
    return linked->projectTypes().empty() ? nullptr : linked;
}

} // namespace propscope
