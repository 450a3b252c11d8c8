#include "ui/live/Reread.h"

#include "core/link/Linker.h"
#include "core/model/Parallel.h"
#include "core/model/QtText.h"
#include "core/project/FileReading.h"

#include <QFileInfo>

namespace propscope::ui {

bool isFollowed(const SourceFile& file)
{
    return file.origin == Origin::Project && !file.absolutePath.empty() &&
           (file.contents->format != Format::Asset || !file.contents->types.empty());
}

ProjectPtr withSavedFilesReread(const Project& project, const LoadRequest& request)
{
    // A branch switch is better served by the full load alone, which shows progress and can be cancelled.
    constexpr std::size_t mostSaved = 32;
    const std::span<const SourceFile> before = project.files();
    std::vector<std::uint8_t> differs(before.size());
    forEachInParallel(before.size(), request.jobs, [&](std::size_t index) {
        differs[index] = isFollowed(before[index]) && before[index].stamp != stampOf(before[index].absolutePath);
    });
    const auto saved = static_cast<std::size_t>(std::ranges::count(differs, 1));
    if (saved == 0 || saved > mostSaved)
        return nullptr;

    std::vector<SourceFile> files(before.begin(), before.end());
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (differs[index] == 0)
            continue;
        const QFileInfo path(toQString(files[index].absolutePath));
        const std::optional<FileRole> role =
            request.paths.contains(path.filePath()) ? FileRole::Named : roleOf(path.fileName().toStdString());
        if (!role || !path.isFile())
            return nullptr;
        readFile(files[index], *role, project.version());
    }
    ProjectPtr linked = linkProject(project.info(), std::move(files), request.jobs);
    return linked->projectTypes().empty() ? nullptr : linked;
}

} // namespace propscope::ui
