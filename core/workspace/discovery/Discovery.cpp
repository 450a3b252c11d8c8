#include "core/workspace/discovery/Discovery.h"

#include "core/base/Parallel.h"
#include "core/base/QtText.h"
#include "core/workspace/discovery/FileSystem.h"
#include "core/workspace/reading/Damage.h"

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
            const Descriptor& descriptor = m_found.descriptors.emplace_back(readDescriptor(path));
            if (descriptor.failure)
                m_batches.push_back({unread(path.toStdString(), *descriptor.failure)});
        }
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
            const Phrase why = Phrase("unreadable-folder", "The folder cannot be listed: permission denied.");
            listing.files.push_back(unread(folder.path, {Severity::Warning, Line(), why}));
            return listing;
        }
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
        if (kind == EntryKind::Folder || kind == EntryKind::LinkedFolder) {
            if (!isSkippedFolder(name, m_settings.origin))
                (kind == EntryKind::Folder ? listing.folders : listing.links)
                    .push_back({folder.pathOf(name), concat(folder.prefix, name, "/"), folder.placement.entered(name)});
        } else if (kind != EntryKind::File) {
            const Phrase why = Phrase("broken-link", "This symbolic link leads nowhere or in a loop.");
            if (kind == EntryKind::BrokenLink && !name.starts_with('.'))
                listing.files.push_back(unread(folder.pathOf(name), {Severity::Warning, Line(), why}));
        } else if (isDescriptorName(name)) {
            listing.descriptors.append(toQString(folder.pathOf(name)));
        } else if (const auto role = roleOf(name);
                   role && (m_settings.origin == Origin::Project || role == FileRole::Header)) {
            if (role != FileRole::Ini || lowered("/" + folder.prefix).contains("/config/"))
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
            if (isWithin(linkInfo.dir().canonicalPath(), target)) {
                const Phrase why =
                    Phrase("symlink-loop", "This link leads to a folder that holds it. The loop was not followed.");
                m_batches.push_back({unread(link.path, {Severity::Warning, Line(), why})});
            } else if (std::ranges::any_of(m_searched, [&](const QString& done) { return isWithin(target, done); })) {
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
