#include "core/project/Discovery.h"

#include "core/model/Parallel.h"
#include "core/model/QtText.h"

#include <QDirIterator>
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
    void notice(QStringView fileName)
    {
        const auto stem = [&] { return fileName.first(fileName.indexOf('.')).toString().toStdString(); };
        if (fileName.endsWith(u".Build.cs", Qt::CaseInsensitive)) {
            module = stem();
            isSourceFolder = false;
        } else if (fileName.endsWith(u".uplugin", Qt::CaseInsensitive)) {
            *this = {.plugin = stem(), .mountPoint = "/" + stem()};
        } else if (fileName.endsWith(u".uproject", Qt::CaseInsensitive)) {
            *this = {};
        }
    }
};

struct Folder {
    QString path;
    /// Relative to the root; ends in a slash unless empty.
    std::string prefix;
    Placement placement;
    std::string absolutePrefix = path.toStdString() + (path.endsWith('/') ? "" : "/");
};

struct Listing {
    std::vector<FoundFile> files;
    std::vector<Folder> folders;
    std::vector<Folder> links;
    QStringList descriptors;
    std::vector<Diagnostic> diagnostics;
};

bool isSkippedFolder(const QString& name, Origin origin)
{
    static const QStringList output{"Intermediate", "Binaries", "Saved", "DerivedDataCache"};
    static const QStringList withoutReflection{"ThirdParty", "Content", "Programs", "Shaders", "Resources"};
    return name.startsWith('.') || output.contains(name) ||
           (origin != Origin::Project && withoutReflection.contains(name));
}

class Search {
public:
    explicit Search(const SearchSettings& settings) : m_settings(settings), m_root(settings.root) {}

    Discovery run(const QStringList& paths)
    {
        for (const QString& path : paths)
            start(QFileInfo(path));
        // Links wait until the real folders are done, so that a file is found under its real path if it has one.
        while (!(m_pending.empty() && m_links.empty()) && !(m_settings.cancelled && m_settings.cancelled())) {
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
        m_found.files.reserve(order.size());
        for (const auto& entry : order)
            m_found.files.push_back(std::move(*entry.second));
    }

    void start(const QFileInfo& path)
    {
        const QString folderPath = path.isDir() ? path.filePath() : path.path();
        const QString relative = m_root.relativeFilePath(folderPath);
        Folder folder{folderPath,
                      relative == "." || relative.isEmpty() ? "" : QDir::cleanPath(relative).toStdString() + "/",
                      placementOf(folderPath)};
        if (path.isDir()) {
            m_searched.append(path.canonicalFilePath());
            m_pending.push_back(std::move(folder));
        } else {
            m_batches.push_back({foundFile(folder, path.fileName(), FileRole::Named)});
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
                placement.notice(name);
                if (isDescriptorName(name))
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

    FoundFile foundFile(const Folder& folder, const QString& name, FileRole role) const
    {
        const std::string fileName = name.toStdString();
        const Placement& placement = folder.placement;
        SourceFile file{.path = folder.prefix + fileName,
                        .absolutePath = concat(folder.absolutePrefix, fileName),
                        .module = placement.module,
                        .plugin = placement.plugin,
                        .origin = m_settings.origin};
        if (!placement.package.empty() && roleOf(name) == FileRole::Asset)
            file.package = concat(placement.package, "/", Text(fileName).substr(0, fileName.rfind('.')));
        return {std::move(file), role};
    }

    Listing list(Folder folder) const
    {
        Listing listing;
        std::vector<std::pair<QString, QFileInfo>> entries;
        QDirIterator iterator(folder.path, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
        while (iterator.hasNext()) {
            QFileInfo entry = iterator.nextFileInfo();
            entries.emplace_back(entry.fileName(), std::move(entry));
        }
        if (entries.empty() && !QFileInfo(folder.path).isReadable())
            listing.diagnostics.emplace_back(
                Severity::Warning, Line(),
                Message(Phrase("unreadable-folder", "Cannot list %1: permission denied."), folder.path.toStdString()));
        std::ranges::sort(entries, {}, &decltype(entries)::value_type::first);
        for (const auto& [name, entry] : entries)
            folder.placement.notice(name);
        listing.files.reserve(entries.size());
        for (const auto& [name, entry] : entries) {
            if (m_settings.config.excludes.empty() || !m_settings.config.isExcluded(entry.filePath()))
                addEntry(listing, folder, name, entry);
        }
        return listing;
    }

    void addEntry(Listing& listing, const Folder& folder, const QString& name, const QFileInfo& entry) const
    {
        if (entry.isDir()) {
            if (isSkippedFolder(name, m_settings.origin))
                return;
            const std::string folderName = name.toStdString();
            (entry.isSymLink() ? listing.links : listing.folders)
                .push_back(
                    {entry.filePath(), concat(folder.prefix, folderName, "/"), folder.placement.entered(folderName)});
        } else if (!entry.isFile()) {
            // Pipes and devices are never opened, since reading one could wait for ever.
            if (entry.isSymLink() && !entry.exists() && !name.startsWith('.'))
                listing.diagnostics.emplace_back(
                    Severity::Warning, Line(),
                    Message(Phrase("broken-link", "%1 is a symbolic link that leads nowhere or in a loop."),
                            folder.prefix + name.toStdString()));
        } else if (isDescriptorName(name)) {
            listing.descriptors.append(entry.filePath());
        } else if (const auto role = roleOf(name);
                   role && (m_settings.origin == Origin::Project || role == FileRole::Header)) {
            listing.files.push_back(foundFile(folder, name, *role));
        }
    }

    void searchLevel()
    {
        const std::vector<Folder> level = std::exchange(m_pending, {});
        std::vector<Listing> listings(level.size());
        forEachInParallel(level.size(), m_settings.jobs,
                          [&](std::size_t index) { listings[index] = list(level[index]); });
        for (const Folder& folder : level)
            m_found.folders.push_back(folder.path.toStdString());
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
            const QString target = QFileInfo(link.path).canonicalFilePath();
            const Text shown = Text(link.prefix).substr(0, link.prefix.size() - 1);
            if (isWithin(QFileInfo(link.path).dir().canonicalPath(), target)) {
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
