#include "core/workspace/Loader.h"

#include "core/base/Parallel.h"
#include "core/link/Linker.h"
#include "core/model/facts/Binding.h"
#include "core/model/facts/Replication.h"
#include "core/model/facts/Targeting.h"
#include "core/workspace/discovery/BuiltFiles.h"
#include "core/workspace/discovery/Discovery.h"
#include "core/workspace/discovery/FileSystem.h"
#include "core/workspace/discovery/GamePlugins.h"
#include "core/workspace/engine/EngineLocator.h"
#include "core/workspace/engine/VersionChoice.h"
#include "core/workspace/reading/FileReader.h"
#include "core/workspace/reading/SavedReportFile.h"

#include <QDir>

#include <atomic>
#include <unordered_map>
#include <unordered_set>

namespace propscope {
namespace {

using Stage = std::expected<void, Message>;

/// Damaged Unreal code counts as read: its diagnostics are what the user needs.
bool holdsUnrealCode(const SourceFile& file)
{
    const FileContents& contents = *file.contents;
    const auto isDamage = [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Warning; };
    const auto isUnrealFact = [](const CodeFact* found) {
        return found->as<fact::TargetingUse>() || found->as<fact::UnbindCall>() || found->as<fact::Registration>();
    };
    return file.origin == Origin::Project &&
           (!contents.types.empty() || !contents.rigs.empty() || std::ranges::any_of(contents.facts, isUnrealFact) ||
            (contents.format == Format::Header && std::ranges::any_of(contents.diagnostics, isDamage)));
}

class Load {
public:
    Load(const LoadRequest& request, const JobLink& link, const Project* previous, const ChangedPaths& changed)
        : m_request(request), m_link(link), m_previous(previous), m_changed(changed)
    {
    }

    std::expected<ProjectPtr, LoadFailure> run()
    {
        for (const auto stage : {&Load::sortPaths, &Load::findFiles, &Load::findEngineFiles, &Load::readFiles}) {
            const Stage done = (this->*stage)();
            if (m_link.cancelled())
                return std::unexpected(LoadFailure{Phrase("load-cancelled", "Loading was cancelled."), true});
            if (!done)
                return std::unexpected(LoadFailure{done.error()});
        }
        ProjectPtr project = linkProject(std::move(m_info), std::move(m_files), m_request.jobs);
        if (!m_reportVersion && std::ranges::none_of(project->files(), holdsUnrealCode) && !readsPlainFiles(*project))
            return std::unexpected(LoadFailure{whyNothingWasRead(*project)});
        return project;
    }

private:
    bool readsPlainFiles(const Project& project) const
    {
        return m_request.acceptsPlainFiles && project.info().folders.empty() &&
               std::ranges::count(project.problems(), Severity::Error, &Problem::severity) == 0;
    }

    /// Parts saved reports from the paths that are searched.
    Stage sortPaths()
    {
        if (m_request.paths.isEmpty())
            return std::unexpected(Phrase("no-path", "No folder or file was given."));
        for (const QString& given : m_request.paths) {
            const QFileInfo path(QDir::cleanPath(QFileInfo(given).absoluteFilePath()));
            if (!path.isDir() && !path.isFile())
                return std::unexpected(whyNotOpenable(path, given));
            if (m_root.isEmpty()) {
                m_root = path.isDir() ? path.filePath() : path.path();
                m_info.name = (path.isDir() ? path.fileName() : path.completeBaseName()).toStdString();
            }
            if (path.isFile() && isDescriptorName(path.fileName().toStdString())) {
                m_namedDescriptors.append(path.filePath());
                m_searchPaths.append(path.path());
            } else if (path.isDir() || !isSavedReportFile(path.filePath())) {
                m_searchPaths.append(path.filePath());
            } else if (Stage added = addSavedReport(path.filePath()); !added) {
                return added;
            }
        }
        m_info.root = m_root.toStdString();
        return {};
    }

    static Message whyNotOpenable(const QFileInfo& path, const QString& given)
    {
        return {path.exists()      ? Phrase("missing-path", "%1 is neither a folder nor an ordinary file.")
                : path.isSymLink() ? Phrase("broken-link", "%1 is a symbolic link that leads nowhere or in a loop.")
                                   : Phrase("missing-path", "%1 does not exist."),
                QDir::toNativeSeparators(given).toStdString()};
    }

    Stage addSavedReport(const QString& path)
    {
        auto report = readSavedReportFile(path);
        if (!report)
            return std::unexpected(report.error());
        if (!m_reportVersion)
            m_reportVersion = report->version;
        if (m_request.paths.size() == 1 && !report->projectName.empty())
            m_info.name = report->projectName;
        m_info.descriptors.push_back(path.toStdString());
        m_info.severities = std::move(report->severities);
        m_info.iniCoverage = std::max(m_info.iniCoverage, report->iniCoverage);
        m_info.enabledPlugins = std::move(report->enabledPlugins);
        std::ranges::move(report->files, std::back_inserter(m_files));
        std::ranges::move(report->diagnostics, std::back_inserter(m_info.diagnostics));
        return {};
    }

    Stage findFiles()
    {
        auto config = findConfig(m_root);
        if (!config)
            return std::unexpected(config.error());
        m_config = std::move(*config);
        if (!m_config.path.isEmpty()) {
            m_info.severities = m_config.severities;
            m_info.encoding = m_config.encoding;
            m_info.descriptors.push_back(m_config.path.toStdString());
        }
        // A report keeps the version that it was made under, wherever it is stored.
        if (m_searchPaths.isEmpty())
            m_config.version.reset();

        m_found = discover(m_searchPaths, {m_root, Origin::Project, m_config, m_request.jobs, m_link.cancelled,
                                           m_namedDescriptors.filter(".uproject", Qt::CaseInsensitive),
                                           m_request.skipsExternalActors});
        std::ranges::stable_partition(m_found.descriptors,
                                      [&](const Descriptor& found) { return m_namedDescriptors.contains(found.path); });
        m_info.lacksExternalActors = m_found.lacksExternalActors;
        m_info.folders = std::move(m_found.folders);
        takeInDescriptors();
        return {};
    }

    void takeInDescriptors()
    {
        for (const Descriptor& descriptor : m_found.descriptors)
            m_info.descriptors.push_back(descriptor.path.toStdString());
        if (auto enabled = enabledPlugins(m_found.descriptors))
            m_info.enabledPlugins = std::move(enabled);
        markGamesOwnPlugins(m_found.files, m_found.descriptors, m_root);
        if (const Descriptor* descriptor = mainDescriptor(m_found.descriptors)) {
            m_info.name = descriptor->name();
            m_info.engineAssociation = descriptor->isPlugin ? "" : descriptor->engine;
        }
    }

    Stage findEngineFiles()
    {
        if (m_request.engineFolder.isEmpty())
            return {};
        const auto engine = inspectEngine(m_request.engineFolder);
        if (!engine)
            return std::unexpected(engine.error());
        m_engineVersion = engine->version;
        Discovery found = discover(engine->sourceFolders,
                                   {engine->root, Origin::InstalledEngine, Config(), m_request.jobs, m_link.cancelled});
        std::ranges::move(found.files, std::back_inserter(m_found.files));
        std::ranges::copy(found.roles, std::back_inserter(m_found.roles));
        return {};
    }

    /// Only the assets can tell the version where nothing names it, and they are read alike under any.
    Stage readFiles()
    {
        VersionSources sources{m_request.version, m_config, m_found.descriptors, m_reportVersion, m_engineVersion};
        m_info.version = chooseVersion(sources, m_root).version;
        readMissingContents();
        if (m_link.cancelled())
            return {};
        for (const SourceFile& file : m_found.files)
            sources.assets = std::max(sources.assets, file.contents->asset.savedBy);
        VersionChoice choice = chooseVersion(sources, m_root);
        if (std::exchange(m_info.version, choice.version) != choice.version) {
            for (SourceFile& file : m_found.files) {
                if (file.contents->dependsOnVersion)
                    file.contents.reset();
            }
            readMissingContents();
            if (m_link.cancelled())
                return {};
        }
        m_info.versionSource = std::move(choice.source);
        std::ranges::move(choice.notes, std::back_inserter(m_info.diagnostics));
        markBuiltFiles(m_found.files, m_found.descriptors);
        joinSavedFiles();
        return {};
    }

    void readMissingContents()
    {
        std::unordered_map<Text, const SourceFile*> earlier;
        if (m_previous && m_previous->info().encoding == m_info.encoding) {
            for (const SourceFile& file : m_previous->files()) {
                if ((!file.contents->dependsOnVersion || m_previous->version() == m_info.version) &&
                    !m_changed.contains(file.absolutePath))
                    earlier.emplace(file.absolutePath, &file);
            }
        }
        const std::size_t count = m_found.files.size();
        std::atomic<std::size_t> next = 0;
        forEachInParallel(threadCount(m_request.jobs), m_request.jobs, [&](std::size_t) {
            FileReader reader(m_info);
            for (std::size_t at = next++; at < count && !m_link.cancelled(); at = next++) {
                SourceFile& file = m_found.files[at];
                const auto known = file.contents ? earlier.end() : earlier.find(file.absolutePath);
                if (known != earlier.end() && known->second->stamp == stampOf(file.absolutePath)) {
                    file.stamp = known->second->stamp;
                    file.contents = known->second->contents;
                } else if (!file.contents) {
                    reader.read(file, m_found.roles[at]);
                }
                m_link.progress(at + 1, count);
            }
        });
    }

    /// Of a file that a saved report describes too, the one on disk counts.
    void joinSavedFiles()
    {
        std::vector<SourceFile> saved = std::exchange(m_files, std::move(m_found.files));
        if (saved.empty())
            return;
        std::unordered_set<Text> onDisk;
        for (const SourceFile& file : m_files)
            onDisk.insert(file.path);
        std::erase_if(saved, [&onDisk](const SourceFile& file) { return onDisk.contains(file.path); });
        std::ranges::move(saved, std::back_inserter(m_files));
    }

    Message whyNothingWasRead(const Project& project) const
    {
        const std::string paths = QDir::toNativeSeparators(m_request.paths.join(", ")).toStdString();
        const auto problems = project.problems();
        const auto worst = std::ranges::max_element(problems, {}, [](const Problem& problem) {
            return std::pair(problem.severity, problem.location.file != nullptr);
        });
        if (worst == problems.end() || worst->id.starts_with("engine-version") || worst->id == "undecodable-text")
            return {Phrase("nothing-read", "No Unreal code was found in %1: no header with a UCLASS, USTRUCT or UENUM, "
                                           "no Blueprint and no property dump."),
                    paths};
        const Message& cause = worst->message;
        if (!worst->location.file || m_found.roles.size() == 1)
            return {Phrase("nothing-read", "Nothing could be read from %1. %2"), paths, cause};
        return {Phrase("nothing-read", "Nothing could be read from %1. %2: %3"), paths, worst->location.toString(),
                cause};
    }

    const LoadRequest& m_request;
    const JobLink& m_link;
    const Project* m_previous;
    const ChangedPaths& m_changed;
    QString m_root;
    QStringList m_searchPaths;
    QStringList m_namedDescriptors;
    Config m_config;
    Discovery m_found;
    std::optional<EngineVersion> m_reportVersion;
    std::optional<EngineVersion> m_engineVersion;
    ProjectInfo m_info;
    std::vector<SourceFile> m_files;
};

} // namespace

std::expected<ProjectPtr, LoadFailure> loadProject(const LoadRequest& request, const JobLink& link,
                                                   const ProjectPtr& previous, const ChangedPaths& changed)
{
    return Load(request, link, previous.get(), changed).run();
}

} // namespace propscope
