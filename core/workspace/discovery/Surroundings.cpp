#include "core/workspace/discovery/Surroundings.h"

#include "core/base/QtText.h"
#include "core/workspace/discovery/Descriptor.h"

#include <QDir>

namespace propscope {
namespace {

/// Ends the search where links loop, or where the folder is a whole drive.
constexpr int kDeepestPluginFolder = 5;

bool holdsEnding(const FolderEntries& entries, Text ending)
{
    return std::ranges::any_of(entries,
                               [ending](const FolderEntry& entry) { return endsWithIgnoringCase(entry.name, ending); });
}

FolderEntries entriesAt(const QString& folder)
{
    return listFolder(folder.toStdString()).value_or(FolderEntries());
}

} // namespace

Surroundings surroundingsOf(const QString& folder)
{
    std::vector<std::pair<QDir, FolderEntries>> chain;
    std::size_t outermost = 0;
    for (QDir at(folder);;) {
        const FolderEntries& entries = chain.emplace_back(at, entriesAt(at.path())).second;
        const bool isProject = holdsEnding(entries, ".uproject");
        if (isProject || holdsEnding(entries, ".uplugin") || at.dirName().toLower() == "content")
            outermost = chain.size() - 1;
        if (isProject || at.exists(".git") || at.isRoot() || !at.cdUp())
            break;
    }
    Surroundings around;
    for (std::size_t level = outermost + 1; level-- > 0;) {
        const auto& [at, entries] = chain[level];
        around.placement = around.placement.entered(at.dirName().toStdString());
        around.placement.notice(entries);
        for (const auto& [name, kind] : entries) {
            if (kind == EntryKind::File && isDescriptorName(name))
                around.descriptors << at.filePath(toQString(name));
        }
    }
    return around;
}

QStringList pluginFoldersBelow(const QString& folder, const Cancelled& cancelled)
{
    QStringList plugins;
    QStringList level{folder};
    for (int depth = 0; depth <= kDeepestPluginFolder; ++depth) {
        for (const QString& path : std::exchange(level, {})) {
            const FolderEntries entries = cancelled() ? FolderEntries() : entriesAt(path);
            if (holdsEnding(entries, ".uplugin")) {
                plugins << path;
            } else if (!holdsEnding(entries, ".ubtignore")) {
                for (const auto& [name, kind] : entries) {
                    if ((kind == EntryKind::Folder || kind == EntryKind::LinkedFolder) &&
                        !FolderPlacement().skips(name))
                        level << QDir(path).filePath(toQString(name));
                }
            }
        }
    }
    return plugins;
}

} // namespace propscope
