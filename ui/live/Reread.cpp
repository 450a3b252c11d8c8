#include "ui/live/Reread.h"

#include "core/base/Parallel.h"
#include "core/base/QtText.h"
#include "core/link/Linker.h"
#include "core/workspace/FileReading.h"

#include <QFileInfo>

#include <unordered_set>

namespace propscope::ui {
namespace {

/// A branch switch is better served by the full load alone, which shows progress and can be cancelled.
constexpr std::size_t kMostChanges = 32;

struct Change {
    SourceFile file;
    FileRole role = FileRole::Header;
};

std::vector<Change> newFilesIn(const FolderPaths& touched, const Project& project, const LoadRequest& request)
{
    if (touched.empty())
        return {};
    const std::unordered_set<Text> knownFolders(project.info().folders.begin(), project.info().folders.end());
    Discovery found = searchPartOfProject(request, [&](const std::string& folder) {
        // Only a whole search can tell whether a link leads to files that are already found another way.
        if (!knownFolders.contains(folder))
            return !QFileInfo(toQString(folder)).isSymLink();
        const auto isInside = [prefix = folder + '/'](Text path) { return path.starts_with(prefix); };
        return touched.contains(folder) || std::ranges::any_of(touched, isInside);
    });
    std::unordered_set<Text> knownFiles;
    for (const SourceFile& file : project.files())
        knownFiles.insert(file.path);
    std::vector<Change> added;
    for (std::size_t index = 0; index < found.files.size(); ++index) {
        if (!knownFiles.contains(found.files[index].path))
            added.push_back({std::move(found.files[index]), found.roles[index]});
    }
    return added;
}

} // namespace

bool isFollowed(const SourceFile& file)
{
    return file.origin == Origin::Project && !file.absolutePath.empty() &&
           (file.contents->format != Format::Asset || !file.contents->types.empty());
}

ProjectPtr withChangedFilesReread(const Project& project, const LoadRequest& request, const FolderPaths& touched)
{
    if (touched.size() > kMostChanges)
        return nullptr;
    const std::span<const SourceFile> before = project.files();
    std::vector<std::uint8_t> differs(before.size());
    forEachInParallel(before.size(), request.jobs, [&](std::size_t index) {
        differs[index] = isFollowed(before[index]) && before[index].stamp != stampOf(before[index].absolutePath);
    });
    std::vector<Change> added = newFilesIn(touched, project, request);
    const std::size_t changes = static_cast<std::size_t>(std::ranges::count(differs, 1)) + added.size();
    if (changes == 0 || changes > kMostChanges)
        return nullptr;

    std::vector<SourceFile> files;
    files.reserve(before.size() + added.size());
    for (std::size_t index = 0; index < before.size(); ++index) {
        files.push_back(before[index]);
        if (differs[index] == 0)
            continue;
        const QFileInfo path(toQString(before[index].absolutePath));
        const std::optional<FileRole> role =
            request.paths.contains(path.filePath()) ? FileRole::Named : roleOf(path.fileName().toStdString());
        if (role && path.isFile())
            readFile(files.back(), *role, project.version());
        else if (role && role != FileRole::Named)
            files.pop_back();
        else
            return nullptr;
    }
    for (auto& [file, role] : added) {
        readFile(file, role, project.version());
        files.push_back(std::move(file));
    }
    ProjectPtr linked = linkProject(project.info(), std::move(files), request.jobs);
    return linked->projectTypes().empty() ? nullptr : linked;
}

} // namespace propscope::ui
