#include "core/workspace/discovery/Discovery.h"

#include "core/base/Parallel.h"
#include "core/base/QtText.h"
#include "core/workspace/discovery/FolderPlacement.h"
#include "core/workspace/discovery/Surroundings.h"
#include "core/workspace/reading/Damage.h"

#include <QDir>
#include <QSet>

#include <set>

namespace propscope {
namespace {

struct Folder {
    std::string path;
    /// Relative to the root; ends in a slash unless empty.
    std::string prefix;
    FolderPlacement placement;
    /// It was opened itself, so nothing in it is a reason to pass it over.
    bool isStart = false;
    /// Below a .ubtignore file that the search met, only assets count.
    bool skipsCode = false;

    std::string pathOf(Text name) const { return concat(path, path.ends_with('/') ? "" : "/", name); }
};

struct FoundFile {
    SourceFile file;
    FileRole role = FileRole::Header;
};

struct Listing {
    std::vector<FoundFile> files;
    std::vector<Folder> folders;
    std::vector<Folder> links;
    QStringList descriptors;
};

bool isProjectFile(const FolderEntry& entry)
{
    return entry.kind == EntryKind::File && isDescriptorName(entry.name) &&
           endsWithIgnoringCase(entry.name, ".uproject");
}

bool holdsExternalActors(const Folder& folder)
{
    return folder.path.ends_with("/__ExternalActors__") || folder.path.ends_with("/__ExternalObjects__");
}

class Search {
public:
    explicit Search(const SearchSettings& settings) : m_settings(settings), m_root(settings.root) {}

    Discovery run(const QStringList& paths)
    {
        for (const QString& path : paths)
            start(QFileInfo(path));
        searchPending();
        startAdditionalPlugins();
        searchPending();
        gatherFiles();
        return std::move(m_found);
    }

private:
    void searchPending()
    {
        // Links wait until the real folders are done, so that a file is found under its real path if it has one.
        while (!(m_pending.empty() && m_links.empty()) && !m_settings.cancelled()) {
            if (m_pending.empty())
                followLinks();
            searchLevel();
        }
    }

    /// Sorts pointers, so that each file, with its five strings, moves only once.
    void gatherFiles()
    {
        std::vector<std::pair<Text, FoundFile*>> order;
        for (std::vector<FoundFile>& batch : m_batches) {
            for (FoundFile& found : batch)
                order.emplace_back(found.file.path, &found);
        }
        constexpr auto path = &decltype(order)::value_type::first;
        std::ranges::stable_sort(order, {}, path);
        order.erase(std::ranges::unique(order, {}, path).begin(), order.end());
        m_found.files.reserve(order.size() + 1);
        for (const auto& entry : order) {
            m_found.files.push_back(std::move(entry.second->file));
            m_found.roles.push_back(entry.second->role);
        }
    }

    void start(const QFileInfo& path)
    {
        const QString folderPath = path.isDir() ? path.filePath() : path.path();
        const Surroundings around = m_settings.origin == Origin::Project ? surroundingsOf(folderPath) : Surroundings();
        for (const QString& descriptor : around.descriptors)
            addDescriptor(descriptor);
        if (path.isDir())
            startFolder(folderPath, around.placement);
        else
            m_batches.push_back(
                {foundFile(folderAt(folderPath, around.placement), path.fileName().toStdString(), FileRole::Named)});
    }

    Folder folderAt(const QString& path, const FolderPlacement& placement) const
    {
        const QString relative = QDir::cleanPath(m_root.relativeFilePath(path));
        return {path.toStdString(), relative == "." || relative.isEmpty() ? "" : relative.toStdString() + "/",
                placement, true};
    }

    void startFolder(const QString& path, const FolderPlacement& placement)
    {
        m_searched.append(realPathOf(path));
        m_starts.insert(path.toStdString());
        m_pending.push_back(folderAt(path, placement));
    }

    bool isSearched(const QString& realPath) const
    {
        return std::ranges::any_of(m_searched, [&](const QString& done) { return isWithin(realPath, done); });
    }

    /// Only those of the outermost descriptor count: a plugin's test project names the plugin's neighbours.
    void startAdditionalPlugins()
    {
        if (m_found.descriptors.empty() || !isSearched(realPathOf(m_found.descriptors.front().path)))
            return;
        for (const QString& folder : m_found.descriptors.front().pluginFolders) {
            for (const QString& plugin : pluginFoldersBelow(folder, m_settings.cancelled)) {
                if (!isSearched(realPathOf(plugin)) && !m_settings.config.isExcluded(plugin))
                    startFolder(plugin, {});
            }
        }
    }

    void addDescriptor(const QString& path)
    {
        const bool isOtherProject = !m_settings.projects.isEmpty() && !m_settings.projects.contains(path) &&
                                    path.endsWith(u".uproject", Qt::CaseInsensitive);
        if (m_settings.origin != Origin::Project || isOtherProject || m_descriptorPaths.contains(path))
            return;
        m_descriptorPaths.insert(path);
        const Descriptor& descriptor = m_found.descriptors.emplace_back(readDescriptor(path));
        if (descriptor.failure)
            m_batches.push_back({unread(path.toStdString(), *descriptor.failure)});
    }

    FoundFile unread(const std::string& absolutePath, const Diagnostic& why) const
    {
        return {{.path = QDir::cleanPath(m_root.relativeFilePath(toQString(absolutePath))).toStdString(),
                 .absolutePath = absolutePath,
                 .origin = m_settings.origin,
                 .contents = std::make_shared<FileContents>(refusal(why.severity, why.message, why.line))}};
    }

    FoundFile foundFile(const Folder& folder, Text name, FileRole role) const
    {
        const FolderPlacement& placement = folder.placement;
        const bool isInPackage = !placement.package.empty() && roleOf(name) == FileRole::Asset;
        return {{.path = concat(folder.prefix, name),
                 .absolutePath = folder.pathOf(name),
                 .module = placement.module,
                 .plugin = placement.plugin,
                 .package = isInPackage ? concat(placement.package, "/", name.substr(0, name.rfind('.'))) : "",
                 .origin = m_settings.origin,
                 .isBuilt = !placement.isIgnoredByBuild},
                role};
    }

    Listing list(Folder& folder) const
    {
        Listing listing;
        const std::optional<FolderEntries> entries = listFolder(folder.path);
        if (!entries) {
            const Phrase why = Phrase("unreadable-folder", "The folder cannot be listed: permission denied.");
            listing.files.push_back(unread(folder.path, {Severity::Warning, Line(), why}));
            return listing;
        }
        if (!folder.isStart && !m_settings.projects.isEmpty() && std::ranges::any_of(*entries, isProjectFile))
            return listing;
        const bool wasIgnored = folder.placement.isIgnoredByBuild;
        folder.placement.notice(*entries);
        folder.skipsCode = folder.placement.isIgnoredByBuild && (folder.skipsCode || !wasIgnored);
        const auto folderCount = std::ranges::count(*entries, EntryKind::Folder, &FolderEntry::kind);
        listing.folders.reserve(static_cast<std::size_t>(folderCount));
        listing.files.reserve(static_cast<std::size_t>(std::ssize(*entries) - folderCount));
        for (const FolderEntry& entry : *entries) {
            if (m_settings.config.excludes.empty() ||
                !m_settings.config.isExcluded(toQString(folder.pathOf(entry.name))))
                addEntry(listing, folder, entry);
        }
        return listing;
    }

    bool enters(const Folder& folder, const std::string& name) const
    {
        const bool lacksEngineTypes = m_settings.origin != Origin::Project &&
                                      isNameAmong(name, {"ThirdParty", "Content", "Programs", "Shaders", "Resources"});
        return !folder.placement.skips(name) && !lacksEngineTypes &&
               (m_starts.size() == 1 || !m_starts.contains(folder.pathOf(name)));
    }

    bool wants(const Folder& folder, FileRole role) const
    {
        if (folder.skipsCode && role != FileRole::Asset)
            return false;
        if (m_settings.origin != Origin::Project)
            return role == FileRole::Header;
        return role != FileRole::Ini || lowered("/" + folder.prefix).contains("/config/");
    }

    /// Pipes and devices are never opened, since reading one could wait for ever.
    void addEntry(Listing& listing, const Folder& folder, const FolderEntry& entry) const
    {
        const auto& [name, kind] = entry;
        if (!QByteArrayView(name).isValidUtf8()) {
            // Qt, and so the watcher and the edits, could not name it to the system.
            const Phrase why =
                Phrase("undecodable-name", "This was passed over, since its name is not UTF-8. Rename it.");
            if (kind == EntryKind::Folder ? enters(folder, name) : roleOf(name) || isDescriptorName(name))
                listing.files.push_back(
                    unread(toQString(folder.pathOf(name)).toStdString(), {Severity::Warning, Line(), why}));
        } else if (kind == EntryKind::Folder || kind == EntryKind::LinkedFolder) {
            if (enters(folder, name))
                (kind == EntryKind::Folder ? listing.folders : listing.links)
                    .push_back({folder.pathOf(name), concat(folder.prefix, name, "/"), folder.placement.entered(name),
                                false, folder.skipsCode});
        } else if (kind != EntryKind::File) {
            const Phrase why = Phrase("broken-link", "This symbolic link leads nowhere or in a loop.");
            if (kind == EntryKind::BrokenLink && !name.starts_with('.'))
                listing.files.push_back(unread(folder.pathOf(name), {Severity::Warning, Line(), why}));
        } else if (isDescriptorName(name)) {
            listing.descriptors.append(toQString(folder.pathOf(name)));
        } else if (const auto role = roleOf(name); role && wants(folder, *role)) {
            listing.files.push_back(foundFile(folder, name, *role));
        }
    }

    void searchLevel()
    {
        std::vector<Folder> level = std::exchange(m_pending, {});
        std::vector<Listing> listings(level.size());
        forEachInParallel(level.size(), m_settings.jobs,
                          [&](std::size_t index) { listings[index] = list(level[index]); });
        for (Folder& folder : level)
            m_found.folders.push_back(std::move(folder.path));
        for (Listing& listing : listings) {
            m_batches.push_back(std::move(listing.files));
            if (m_settings.skipsExternalActors && std::erase_if(listing.folders, holdsExternalActors) > 0)
                m_found.lacksExternalActors = true;
            std::ranges::move(listing.folders, std::back_inserter(m_pending));
            std::ranges::move(listing.links, std::back_inserter(m_links));
            for (const QString& path : listing.descriptors)
                addDescriptor(path);
        }
    }

    void followLinks()
    {
        for (Folder& link : std::exchange(m_links, {})) {
            const QString target = realPathOf(toQString(link.path));
            if (isWithin(realPathOf(QFileInfo(toQString(link.path)).path()), target)) {
                const Phrase why =
                    Phrase("symlink-loop", "This link leads to a folder that holds it. The loop was not followed.");
                m_batches.push_back({unread(link.path, {Severity::Warning, Line(), why})});
            } else if (isSearched(target)) {
                const Phrase why = Phrase(
                    "symlink-loop", "This link leads to a folder that was already searched, so it was not followed.");
                m_batches.push_back({unread(link.path, {Severity::Note, Line(), why})});
            } else {
                m_searched.append(target);
                m_pending.push_back(std::move(link));
            }
        }
    }

    const SearchSettings& m_settings;
    QDir m_root;
    Discovery m_found;
    std::vector<std::vector<FoundFile>> m_batches;
    std::vector<Folder> m_pending;
    std::vector<Folder> m_links;
    /// The trees that are searched: their real paths, and the paths at which their searches started.
    QStringList m_searched;
    std::set<std::string> m_starts;
    QSet<QString> m_descriptorPaths;
};

} // namespace

Discovery discover(const QStringList& paths, const SearchSettings& settings)
{
    return Search(settings).run(paths);
}

} // namespace propscope
