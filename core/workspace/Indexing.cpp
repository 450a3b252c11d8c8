#include "core/workspace/Indexing.h"

#include "core/base/Decode.h"
#include "core/base/InputFile.h"
#include "core/base/QtText.h"
#include "core/model/IniIndex.h"
#include "core/readers/ReadContext.h"
#include "core/readers/code/CodeUses.h"
#include "core/readers/package/uses/AssetUses.h"
#include "core/uses/SoughtNames.h"

#include <atomic>
#include <map>

namespace propscope {
namespace {

using SharedUses = std::shared_ptr<const FileUses>;

/// Each is searched for in each source file. Past this many, scanning the files anew is quicker.
constexpr std::size_t kMostChangedNames = 8;

FileUses unreadableNow()
{
    return {.diagnostics = {{Severity::Warning, Line(),
                             Phrase("file-gone", "The file could not be opened again to look for uses in it.")}}};
}

std::unordered_set<Text> codeNamesOf(const Project& project)
{
    std::unordered_set<Text> names;
    for (const Type& type : project.projectTypes()) {
        if (type.format() == Format::Header)
            addCodeNames(type, names);
    }
    return names;
}

class Indexing {
public:
    Indexing(ProjectPtr project, const IndexRequest& request)
        : m_project(std::move(project)), m_request(request), m_contents(m_project->files().size())
    {
        if (request.only)
            m_sought.emplace(*m_project, *request.only);
        m_codeNames = m_sought ? m_sought->inCode() : codeNamesOf(*m_project);
        if (request.previous)
            takeOver(*request.previous);
    }

    UseIndexPtr run()
    {
        readIniLines();
        readFiles();
        // Those tracks need the class of the actor that they are bound to.
        if (m_sought && m_sought->addBoundActors(m_contents))
            readFiles();
        if (m_request.link.cancelled())
            return nullptr;
        std::vector<IndexedFile> files;
        for (std::size_t at = 0; at < m_contents.size(); ++at) {
            if (m_contents[at])
                files.push_back({&m_project->files()[at], std::move(m_contents[at])});
        }
        return std::make_shared<UseIndex>(m_project, std::move(files), m_request.jobs);
    }

private:
    void takeOver(const UseIndex& previous)
    {
        const std::unordered_set<Text> before = codeNamesOf(previous.project());
        std::ranges::copy_if(before, std::back_inserter(m_changedNames),
                             [this](Text name) { return !m_codeNames.contains(name); });
        std::ranges::copy_if(m_codeNames, std::back_inserter(m_changedNames),
                             [&before](Text name) { return !before.contains(name); });
        const bool keepsCode =
            previous.project().version() == m_project->version() && m_changedNames.size() <= kMostChangedNames;
        for (const IndexedFile& file : previous.files()) {
            if (keepsCode || file.file->contents->format == Format::Asset)
                m_earlier.emplace(file.file->contents.get(), file.contents);
        }
    }

    SharedUses earlierUsesOf(const SourceFile& file) const
    {
        const auto earlier = m_earlier.find(file.contents.get());
        return earlier == m_earlier.end() ? nullptr : earlier->second;
    }

    void readIniLines()
    {
        std::map<const SourceFile*, FileUses> files;
        for (const LinkedIniLine& line : m_project->ini().lines()) {
            const SourceFile* source = line.file().source;
            if (!line.section->type || line->action == IniAction::None || source->origin != Origin::Project ||
                isFromReport(*source))
                continue;
            FileUses& contents = files[source];
            const Value value{.text = contents.pool.keep(line->value), .form = ValueForm::String};
            contents.uses.push_back({.kind = UseKind::Config,
                                     .line = line->line,
                                     .owner = contents.pool.keep(line.section->type->name()),
                                     .member = contents.pool.keep(line->key),
                                     .place = contents.pool.keep(line.section->section->name),
                                     .value = &contents.pool.keepOne(value)});
        }
        for (auto& [source, contents] : files)
            m_contents[source - m_project->files().data()] = std::make_shared<FileUses>(std::move(contents));
    }

    bool isFromReport(const SourceFile& file) const { return file.absolutePath.empty() && !m_request.open(file); }

    void readFiles()
    {
        const auto files = m_project->files();
        std::atomic<std::size_t> done = 0;
        forEachInParallel(files.size(), m_request.jobs, [&](std::size_t at) {
            const SourceFile& file = files[at];
            const Format format = file.contents->format;
            if (!m_contents[at] && file.origin == Origin::Project && !m_request.link.cancelled() &&
                !isFromReport(file)) {
                if (format == Format::Asset)
                    m_contents[at] = readAsset(file);
                else if (format == Format::Header || format == Format::Code)
                    m_contents[at] = readSource(file);
            }
            m_request.link.progress(++done, files.size());
        });
    }

    SharedUses readAsset(const SourceFile& file) const
    {
        if (SharedUses earlier = earlierUsesOf(file))
            return earlier;
        // A package that did not load has no names, but may have sound exports.
        const auto names = file.contents->asset.names;
        const AssetParts parts = m_sought && !names.empty() ? m_sought->partsToRead(names) : AssetParts::All;
        if (parts == AssetParts::None)
            return nullptr;
        const std::unique_ptr<QIODevice> device = m_request.open(file);
        return std::make_shared<FileUses>(device ? readAssetUses(*device, parts) : unreadableNow());
    }

    SharedUses readSource(const SourceFile& file) const
    {
        SharedUses earlier = earlierUsesOf(file);
        if (earlier && m_changedNames.empty())
            return earlier;
        const std::unique_ptr<QIODevice> device = m_codeNames.empty() ? nullptr : m_request.open(file);
        if (!device || std::cmp_greater(device->size(), kLargestTextFile))
            return nullptr;
        const QByteArray bytes = device->readAll();
        std::string storage;
        const Text text = decodeText(viewOf(bytes), storage, m_project->info().encoding);
        if (earlier && std::ranges::none_of(m_changedNames, [text](Text name) { return text.contains(name); }))
            return earlier;
        if (m_codeNames.size() == 1 && !text.contains(*m_codeNames.begin()))
            return nullptr;
        return std::make_shared<FileUses>(readCodeUses(text, m_project->version(), m_codeNames));
    }

    ProjectPtr m_project;
    const IndexRequest& m_request;
    std::optional<SoughtNames> m_sought;
    std::unordered_set<Text> m_codeNames;
    /// Those that came or went since the previous index.
    std::vector<Text> m_changedNames;
    std::unordered_map<const FileContents*, SharedUses> m_earlier;
    /// Beside the project's files.
    std::vector<SharedUses> m_contents;
};

} // namespace

std::unique_ptr<QIODevice> openFromDisk(const SourceFile& file)
{
    if (file.absolutePath.empty())
        return nullptr;
    auto device = std::make_unique<InputFile>(file.absolutePath);
    return device->isOpen() ? std::move(device) : nullptr;
}

UseIndexPtr indexUses(ProjectPtr project, const IndexRequest& request)
{
    return Indexing(std::move(project), request).run();
}

} // namespace propscope
