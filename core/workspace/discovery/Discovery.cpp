#include "core/workspace/discovery/Discovery.h"

#include "core/base/Parallel.h"
#include "core/base/QtText.h"

#include <QDir>
#include <QSet>

namespace propscope {
namespace {

/// What the folders above a file make of it.
struct Placement {
    std::string module;
    std::string plugin;
    /// The package path of the folder, once inside a Content folder.
    std::string package;
    /// The mount point that a Content folder would have.
    std::string mountPoint = "/Game";
    bool isSourceFolder = false;

    Placement entered(const std::string& folderName) const
    {
        Placement inner = *this;
        inner.isSourceFolder = folderName == "Source";
        if (!package.empty())
            inner.package += "/" + folderName;
        else if (folderName == "Content")
            inner.package = inner.module = mountPoint;
        else if (isSourceFolder && folderName != "Public" && folderName != "Private" && folderName != "Classes")
            inner.module = folderName;
        return inner;
    }

    /// Takes in a .Build.cs, .uplugin or .uproject that lies in the folder.
    void notice(Text fileName)
    {
        const auto stem = [&] { return std::string(fileName.substr(0, fileName.find('.'))); };
        if (endsWithIgnoringCase(fileName, ".Build.cs")) {
            module = stem();
            isSourceFolder = false;
        } else if (endsWithIgnoringCase(fileName, ".uplugin")) {
            *this = {.plugin = stem(), .mountPoint = "/" + stem()};
        } else if (endsWithIgnoringCase(fileName, ".uproject")) {
            *this = {};
        }
    }
};

struct Folder {
    std::string path;
    /// Relative to the root; ends in a slash unless empty.
    std::string prefix;
    Placement placement;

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
    std::vector<Diagnostic> diagnostics;
};

bool isSkippedFolder(Text name, Origin origin)
{
    static constexpr Text output[] = {"Intermediate", "Binaries", "Saved", "DerivedDataCache"};
    static constexpr Text withoutReflection[] = {"ThirdParty", "Content", "Programs", "Shaders", "Resources"};
    return name.starts_with('.') || std::ranges::count(output, name) > 0 ||
           (origin != Origin::Project && std::ranges::count(withoutReflection, name) > 0);
}

class Search {
public:
    explicit Search(const SearchSettings& settings) : m_settings(settings), m_root(settings.root) {}

    Discovery run(const QStringList& paths)
    {
        for (const QString& path : paths)
            start(QFileInfo(path));
        // Links wait until the real folders are done, so that a file is found under its real path if it has one.
        while (!(m_pending.empty() && m_links.empty()) && !m_settings.cancelled()) {
            if (m_pending.empty())
                followLinks();
            searchLevel();
        }
        gatherFiles();
        return std::move(m_found);
    }

private:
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
        const QString relative = m_root.relativeFilePath(folderPath);
        Folder folder{folderPath.toStdString(),
                      relative == "." || relative.isEmpty() ? "" : QDir::cleanPath(relative).toStdString() + "/",
                      placementOf(folderPath)};
        if (path.isDir()) {
            m_searched.append(path.canonicalFilePath());
            m_pending.push_back(std::move(folder));
        } else {
            m_batches.push_back({foundFile(folder, path.fileName().toStdString(), FileRole::Named)});
        }
    }

    /// Climbs to the enclosing project, if there is one, since it knows the engine version and the mount points.
    Placement placementOf(const QString& folderPath)
    {
        std::vector<QDir> chain{QDir(folderPath)};
        const auto holds = [&](const char* pattern) {
            return !chain.back().entryList({pattern}, QDir::Files).isEmpty();
        };
        std::size_t outermost = 0;
        while (m_settings.origin == Origin::Project) {
            if (holds("*.uproject") || holds("*.uplugin") || chain.back().dirName() == "Content")
                outermost = chain.size() - 1;
            QDir parent = chain.back();
            if (holds("*.uproject") || parent.exists(".git") || parent.isRoot() || !parent.cdUp())
                break;
            chain.push_back(parent);
        }
        Placement placement;
        for (std::size_t level = outermost + 1; level-- > 0;) {
            placement = placement.entered(chain[level].dirName().toStdString());
            for (const QString& name : chain[level].entryList({"*.uproject", "*.uplugin", "*.Build.cs"}, QDir::Files)) {
                placement.notice(name.toStdString());
                if (isDescriptorName(name.toStdString()))
                    addDescriptor(chain[level].filePath(name));
            }
        }
        return placement;
    }

    void addDescriptor(const QString& path)
    {
        if (m_settings.origin == Origin::Project && !m_descriptorPaths.contains(path)) {
            m_descriptorPaths.insert(path);
            m_found.descriptors.push_back(readDescriptor(path));
        }
    }

    FoundFile foundFile(const Folder& folder, Text name, FileRole role) const
    {
        const Placement& placement = folder.placement;
        const bool isInPackage = !placement.package.empty() && roleOf(name) == FileRole::Asset;
        return {{.path = concat(folder.prefix, name),
                 .absolutePath = folder.pathOf(name),
                 .module = placement.module,
                 .plugin = placement.plugin,
                 .package = isInPackage ? concat(placement.package, "/", name.substr(0, name.rfind('.'))) : "",
                 .origin = m_settings.origin},
                role};
    }

    Listing list(Folder& folder) const
    {
        Listing listing;
        std::optional<FolderEntries> entries = listFolder(folder.path);
        if (!entries) {
            listing.diagnostics.emplace_back(
                Severity::Warning, Line(),
                Message(Phrase("unreadable-folder", "Cannot list %1: permission denied."), folder.path));
            return listing;
        }
        std::ranges::sort(*entries, {}, &FolderEntry::name);
        for (const FolderEntry& entry : *entries)
            folder.placement.notice(entry.name);
        listing.files.reserve(entries->size());
        for (const FolderEntry& entry : *entries) {
            if (m_settings.config.excludes.empty() ||
                !m_settings.config.isExcluded(toQString(folder.pathOf(entry.name))))
                addEntry(listing, folder, entry);
        }
        return listing;
    }

    /// Pipes and devices are never opened, since reading one could wait for ever.
    void addEntry(Listing& listing, const Folder& folder, const FolderEntry& entry) const
    {
        const auto& [name, kind] = entry;
        if (!QByteArrayView(name).isValidUtf8()) {
            // Qt, and so the window, the watcher and the asset reader, could not name it to the system.
            if (!name.starts_with('.') && (kind == EntryKind::Folder || roleOf(name) || isDescriptorName(name)))
                listing.diagnostics.emplace_back(
                    Severity::Warning, Line(),
                    Message(Phrase("undecodable-name", "%1 was passed over, since its name is not UTF-8. Rename it."),
                            toQString(folder.prefix + name).toStdString()));
        } else if (kind == EntryKind::Folder || kind == EntryKind::LinkedFolder) {
            if (!isSkippedFolder(name, m_settings.origin))
                (kind == EntryKind::Folder ? listing.folders : listing.links)
                    .push_back({folder.pathOf(name), concat(folder.prefix, name, "/"), folder.placement.entered(name)});
        } else if (kind != EntryKind::File) {
            if (kind == EntryKind::BrokenLink && !name.starts_with('.'))
                listing.diagnostics.emplace_back(
                    Severity::Warning, Line(),
                    Message(Phrase("broken-link", "%1 is a symbolic link that leads nowhere or in a loop."),
                            folder.prefix + name));
        } else if (isDescriptorName(name)) {
            listing.descriptors.append(toQString(folder.pathOf(name)));
        } else if (const auto role = roleOf(name);
                   role && (m_settings.origin == Origin::Project || role == FileRole::Header)) {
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
            std::ranges::move(listing.folders, std::back_inserter(m_pending));
            std::ranges::move(listing.links, std::back_inserter(m_links));
            std::ranges::move(listing.diagnostics, std::back_inserter(m_found.diagnostics));
            for (const QString& path : listing.descriptors)
                addDescriptor(path);
        }
    }

    void followLinks()
    {
        const auto isWithin = [](const QString& inner, const QString& outer) {
            return inner == outer || inner.startsWith(outer.endsWith('/') ? outer : outer + '/');
        };
        for (Folder& link : std::exchange(m_links, {})) {
            const QFileInfo linkInfo(toQString(link.path));
            const QString target = linkInfo.canonicalFilePath();
            const Text shown = Text(link.prefix).substr(0, link.prefix.size() - 1);
            if (isWithin(linkInfo.dir().canonicalPath(), target)) {
                m_found.diagnostics.emplace_back(
                    Severity::Warning, Line(),
                    Message(Phrase("symlink-loop",
                                   "%1 is a symbolic link to a folder that holds it. The loop was not followed."),
                            shown));
            } else if (std::ranges::any_of(m_searched, [&](const QString& done) { return isWithin(target, done); })) {
                m_found.diagnostics.emplace_back(
                    Severity::Note, Line(),
                    Message(
                        Phrase("symlink-loop",
                               "%1 is a symbolic link to a folder that was already searched, so it was not followed."),
                        shown));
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
    /// Canonical paths of the trees that are searched.
    QStringList m_searched;
    QSet<QString> m_descriptorPaths;
};

} // namespace

Discovery discover(const QStringList& paths, const SearchSettings& settings)
{
    return Search(settings).run(paths);
}

} // namespace propscope
